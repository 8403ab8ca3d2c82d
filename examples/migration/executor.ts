import { randomUUID } from 'node:crypto';
import type { Gate, Operation, Reason } from './gate';
import type { Ledger, Target } from './target';

export interface Outcome {
  /** "unreported": it took effect, but the desk has not heard, and will open a hold. */
  status: 'confirmed' | 'unreported' | 'blocked';
  operationId: string;
  reasons: Reason[];
}

/** The only code that changes the target. Every route ends in `attempt`. */
export class Executor {
  constructor(
    private readonly target: Target,
    private readonly gate: Gate,
  ) {}

  cutOver(ledger: Ledger): Promise<Outcome> {
    return this.attempt(ledger, operationOn(ledger));
  }

  /** Tries again as soon as the gate would allow it, until it is done or `signal` aborts. */
  async cutOverWhenAllowed(
    ledger: Ledger,
    onBlocked: (outcome: Outcome) => void,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const operation = operationOn(ledger);
    let outcome = await this.attempt(ledger, operation);
    while (outcome.status === 'blocked' && !this.isCutOver(ledger)) {
      onBlocked(outcome);
      const { decision, reasons } = await this.gate.waitForChange(operation, signal);
      outcome =
        decision === 'allow' ? await this.attempt(ledger, operation) : { ...outcome, reasons };
    }
    return outcome;
  }

  private async attempt(ledger: Ledger, operation: Operation): Promise<Outcome> {
    const { operationId } = operation;
    try {
      const { decision, reasons } = await this.gate.authorize(operation);
      if (decision !== 'allow') return { status: 'blocked', operationId, reasons };
    } catch (error) {
      // The answer that was lost may have been an allow. The target's word frees the operation.
      await this.report(ledger, operation);
      return {
        status: 'blocked',
        operationId,
        reasons: [{ detail: `The gate did not answer: ${error}` }],
      };
    }

    this.target.cutOver(ledger, operationId);
    const isHeard = await this.report(ledger, operation);
    return { status: isHeard ? 'confirmed' : 'unreported', operationId, reasons: [] };
  }

  /** Tells the desk what the target shows, which need not be what was meant. */
  private report({ accounts }: Ledger, operation: Operation): Promise<boolean> {
    const event = this.target.events().find((each) => each.operationId === operation.operationId);
    const outcome = !event ? 'no_effect' : event.accounts === accounts ? 'confirmed' : 'mismatch';
    return this.gate.readBack(operation, outcome, { ...event }).then(
      () => true,
      () => false,
    );
  }

  private isCutOver({ name }: Ledger): boolean {
    return this.target.events().some(({ ledger }) => ledger === name);
  }
}

/** The case comes from the ledger that is about to change, never from the request. */
function operationOn({ name, move }: Ledger): Operation {
  return { operationId: `cutover-${randomUUID()}`, case: move, params: { ledger: name } };
}

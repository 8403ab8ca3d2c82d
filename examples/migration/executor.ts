import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Refusal } from './desk';
import type { Answer, Gate, Operation, Reason } from './gate';
import type { Ledger, Target } from './target';

export interface Outcome {
  /** "unreported": it took effect, but the desk has not heard, and will open a hold. */
  status: 'confirmed' | 'unreported' | 'blocked';
  operationId: string;
  reasons: Reason[];
}

/** The only code that changes the target. Every route ends in `attempt`. */
export class Executor {
  /** Readbacks that did not reach the desk. Until they do, it may take the cutover for done. */
  private readonly unreported = new Map<Operation, Ledger>();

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
    let operation = operationOn(ledger);
    let outcome = await this.attempt(ledger, operation);
    while (outcome.status === 'blocked' && !this.isCutOver(ledger)) {
      onBlocked(outcome);
      if (this.unreported.has(operation)) operation = operationOn(ledger);
      const { decision, reasons } = await this.waitForChange(operation, signal);
      outcome =
        decision === 'allow' ? await this.attempt(ledger, operation) : { ...outcome, reasons };
    }
    return outcome;
  }

  private async waitForChange(operation: Operation, signal: AbortSignal): Promise<Answer> {
    await this.reportAgain();
    return this.gate.waitForChange(operation, signal).catch(async (error: unknown) => {
      if (error instanceof Refusal) throw error;
      await setTimeout(1000, null, { signal });
      return { decision: 'unknown', reasons: [unanswered(error)] };
    });
  }

  private async attempt(ledger: Ledger, operation: Operation): Promise<Outcome> {
    const { operationId } = operation;
    await this.reportAgain();
    try {
      const { decision, reasons } = await this.gate.authorize(operation);
      if (decision !== 'allow') return { status: 'blocked', operationId, reasons };
    } catch (error) {
      // The answer that was lost may have been an allow. The target's word frees the operation.
      await this.report(ledger, operation);
      return { status: 'blocked', operationId, reasons: [unanswered(error)] };
    }

    this.target.cutOver(ledger, operationId);
    const isHeard = await this.report(ledger, operation);
    return { status: isHeard ? 'confirmed' : 'unreported', operationId, reasons: [] };
  }

  /** Tells the desk what the target shows, which need not be what was meant. */
  private async report(ledger: Ledger, operation: Operation): Promise<boolean> {
    const event = this.target.events().find((each) => each.operationId === operation.operationId);
    const outcome = !event
      ? 'no_effect'
      : event.accounts === ledger.accounts
        ? 'confirmed'
        : 'mismatch';
    this.unreported.delete(operation);
    try {
      await this.gate.readBack(operation, outcome, { ...event });
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) this.unreported.set(operation, ledger);
      return false;
    }
  }

  private async reportAgain(): Promise<void> {
    await Promise.all(
      [...this.unreported].map(([operation, ledger]) => this.report(ledger, operation)),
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

function unanswered(error: unknown): Reason {
  return { detail: `The gate did not answer: ${error}` };
}

import { z } from 'zod';
import type { Desk } from './desk';

export const reason = z.object({
  detail: z.string(),
  scope: z.string().optional(),
  owner: z.string().optional(),
  hold: z.string().optional(),
  declined: z.string().optional(),
});
export type Reason = z.output<typeof reason>;

const answer = z.object({
  decision: z.enum(['allow', 'deny', 'unknown']),
  reasons: z.array(reason),
});
export type Answer = z.output<typeof answer>;

export interface Operation {
  operationId: string;
  case: string;
  params: object;
}

/** The executor's three calls, for one action. */
export class Gate {
  constructor(
    private readonly desk: Desk,
    private readonly action: string,
  ) {}

  async authorize(operation: Operation): Promise<Answer> {
    return answer.parse(
      await this.desk.call('POST', '/gate/authorize', { ...operation, action: this.action }),
    );
  }

  /** Grants nothing. A blocked answer comes when its reasons change, or after 25 seconds. */
  async waitForChange(operation: Operation, signal: AbortSignal): Promise<Answer> {
    const body = { ...operation, action: this.action };
    return answer.parse(await this.desk.call('POST', '/gate/check?wait=25', body, signal));
  }

  async readBack(
    operation: Operation,
    outcome: 'confirmed' | 'no_effect' | 'mismatch',
    evidence: object,
  ): Promise<void> {
    const path = `/gate/operations/${encodeURIComponent(operation.operationId)}/readback`;
    await this.desk.call('POST', path, {
      outcome,
      evidence,
      case: operation.case,
      action: this.action,
    });
  }
}

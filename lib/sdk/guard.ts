import { storedJson } from '@/lib/core/json';
import type { Holdpoint } from './client';
import { BlockedError, DeskError, messageOf, UnconfirmedError } from './errors';
import type { Readback } from './inputs';
import type { GateAnswer } from './outputs';

export type Observation = Pick<Readback, 'outcome' | 'evidence'>;

export interface GuardOptions<Params, Result> {
  action: string;
  /** Derive it from the target that is about to change, never from the agent's word. */
  caseOf(params: Params): string | Promise<string>;
  /** The only code that holds the target's credentials. */
  run(params: Params, operationId: string): Result | Promise<Result>;
  /** Looks at the target itself for this operation's effect. What `run` returned is no evidence. */
  inspect(params: Params, operationId: string): Observation | Promise<Observation>;
}

export interface Executed<Result> {
  /** Undefined if `run` threw, and the target shows the effect all the same. */
  result: Result | undefined;
  evidence: object | undefined;
  /** False if the desk has not heard. It then opens a hold, which `settle` closes. */
  reported: boolean;
}

export interface GuardedCall {
  /** Names this one execution. Keep it for a retry. */
  operationId: string;
  /** Waits for people to lift what blocks it, until one refuses or `signal` aborts. */
  wait?: boolean;
  signal?: AbortSignal;
}

export interface Guarded<Params, Result> {
  /** Throws a BlockedError if it has not run, and an UnconfirmedError if it has and the target does not show it. */
  (params: Params, call: GuardedCall): Promise<Executed<Result>>;
  /** Reports what the target shows, as after a crash. Call it only when nothing is running the operation. */
  settle(params: Params, operationId: string): Promise<Observation>;
}

/** Wraps an action in authorize and readback. It runs on "allow" and on nothing else. It needs an executor's key. */
export function guard<Params extends object, Result>(
  desk: Holdpoint,
  options: GuardOptions<Params, Result>,
): Guarded<Params, Result> {
  const { action, caseOf, run, inspect } = options;

  async function report(params: Params, operationId: string, seen: Observation): Promise<void> {
    await desk.readBack(operationId, { ...seen, action, case: await caseOf(params) });
  }

  async function settle(params: Params, operationId: string): Promise<Observation> {
    const seen = await inspect(params, operationId);
    await report(params, operationId, seen);
    return seen;
  }

  async function authorize(
    params: Params,
    { operationId, signal, wait }: GuardedCall,
  ): Promise<GateAnswer> {
    const request = { case: await caseOf(params), action, params, operationId };
    for (;;) {
      const foreseen = wait ? await desk.waitForGate(request, { signal }).catch(unanswered) : null;
      if (foreseen && foreseen.decision !== 'allow') return foreseen;

      const answer = await desk.authorize(request, { signal }).catch(async (error: unknown) => {
        // The answer that was lost may have been an allow. The target's word frees the operation.
        const wasRefused = error instanceof DeskError && !error.isTransient;
        if (!wasRefused) await settle(params, operationId).catch(() => {});
        return unanswered(error);
      });
      if (answer.decision === 'allow' || !wait) return answer;
    }
  }

  const execute = async (given: Params, call: GuardedCall): Promise<Executed<Result>> => {
    const { operationId } = call;
    // A copy, so that what runs is exactly what was authorised.
    const params = storedJson<Params>(JSON.stringify(given));
    const { decision, reasons = [] } = await authorize(params, call);
    if (decision !== 'allow')
      throw new BlockedError(decision === 'deny' ? 'deny' : 'unknown', reasons);

    let result: Result | undefined;
    let cause: unknown;
    try {
      result = await run(structuredClone(params), operationId);
    } catch (error) {
      cause = error;
    }

    let seen: Observation;
    try {
      seen = await inspect(params, operationId);
    } catch (error) {
      throw new UnconfirmedError(operationId, 'unknown', { cause: error });
    }
    const reported = await report(params, operationId, seen).then(
      () => true,
      () => false,
    );
    if (seen?.outcome === 'confirmed') return { result, evidence: seen.evidence, reported };
    throw new UnconfirmedError(operationId, seen?.outcome ?? 'unknown', { cause });
  };
  return Object.assign(execute, { settle });
}

function unanswered(cause: unknown): never {
  throw new BlockedError('unknown', [{ code: 'no_answer', detail: messageOf(cause) }], { cause });
}

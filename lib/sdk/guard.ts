import { randomUUID } from 'node:crypto';
import { storedJson } from '@/lib/core/json';
import type { Holdpoint } from './client';
import { BlockedError, DeskError, messageOf, UnconfirmedError } from './errors';
import { isTransient } from './failure-kind';
import type { Readback } from './inputs';
import type { GateAnswer } from './outputs';

const outcomes = ['confirmed', 'no_effect', 'mismatch'];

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
  const { action, caseOf, run } = options;
  if (!action || ![caseOf, run, options.inspect].every((each) => typeof each === 'function')) {
    throw new TypeError('A guard takes an action, and the functions caseOf, run and inspect.');
  }

  async function inspect(params: Params, operationId: string): Promise<Observation> {
    const seen = await options.inspect(params, operationId);
    if (outcomes.includes(seen?.outcome)) return seen;
    throw new TypeError(
      `inspect must return an object whose outcome is one of ${outcomes.join(', ')}.`,
    );
  }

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

      const attempt = randomUUID();
      const answer = await desk
        .authorize({ ...request, attempt }, { signal })
        .catch(async (error: unknown) => {
          // The answer that was lost may have been an allow, on which this attempt has done nothing.
          const wasRefused = error instanceof DeskError && !error.isTransient;
          if (!wasRefused)
            await desk.readBack(operationId, { outcome: 'no_effect', attempt }).catch(() => {});
          return unanswered(error);
        });
      if (answer.decision === 'allow' || !wait) return answer;
    }
  }

  const execute = async (given: Params, call: GuardedCall): Promise<Executed<Result>> => {
    const operationId = call?.operationId;
    if (!operationId) throw new TypeError('Give the call its { operationId }.');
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
    // What has timed out may still land, so an empty target proves nothing yet.
    if (seen.outcome === 'no_effect' && isTransient(cause))
      throw new UnconfirmedError(operationId, 'unknown', { cause });

    const reported = await report(params, operationId, seen).then(
      () => true,
      () => false,
    );
    if (seen.outcome === 'confirmed') return { result, evidence: seen.evidence, reported };
    throw new UnconfirmedError(operationId, seen.outcome, { cause });
  };
  return Object.assign(execute, { settle });
}

function unanswered(cause: unknown): never {
  throw new BlockedError('unknown', [{ code: 'no_answer', detail: messageOf(cause) }], { cause });
}

import { backOff } from './back-off';
import { DeskError, messageOf } from './errors';
import { isTransient, kindOf } from './failure-kind';

export interface AttemptOptions<Result> {
  /** What is being asked, for whoever reads of a failure. */
  query: unknown;
  /** Call `keep` with what you have so far: it is the partial result if the rest fails. */
  run(tools: {
    keep(soFar: Result): void;
    signal: AbortSignal;
  }): Result | null | undefined | Promise<Result | null | undefined>;
  /** What could be tried instead. */
  alternatives?: string[];
  /** After a transient failure. The default is 2. */
  retries?: number;
  /** For each try. The default is 30 seconds. */
  timeoutMs?: number;
  /** By default a timeout, a lost connection, or a `status` of 408, 429, 500, 502, 503 or 504. */
  isTransient?(error: unknown): boolean;
  /** By default "", [] and {}. Null and undefined always are. */
  isEmpty?(result: Result): boolean;
  signal?: AbortSignal;
}

interface Tried {
  query: unknown;
  tries: number;
}

interface Gap extends Tried {
  /** Its kind, then the error's own words: "timeout: …". */
  failure: string;
  /** Whether it may work later. */
  transient: boolean;
  alternatives: string[];
}

/** It can be sent to the desk as it is. "empty" worked and found nothing, and "failed" says nothing of what is there. */
export type AttemptResult<Result> =
  | (Tried & { outcome: 'ok'; result: Result })
  | (Tried & { outcome: 'empty' })
  | (Gap & { outcome: 'partial'; result: Result })
  | (Gap & { outcome: 'failed' });

/** For look-ups: `run` must be safe to repeat. It throws only when `signal` aborts. */
export async function attempt<Result>(
  options: AttemptOptions<Result>,
): Promise<AttemptResult<Result>> {
  const { query, alternatives = [], retries = 2, isEmpty = isBlank, signal } = options;
  const isSomething = (result: Result | null | undefined): result is Result =>
    result != null && !isEmpty(result);
  let soFar: Result | undefined;
  const keep = (result: Result): void => {
    if (isSomething(result)) soFar = result;
  };

  for (let tries = 1; ; tries++) {
    try {
      const result = await runInTime(options, keep);
      // `fetch` does not throw on a refusal.
      if (result instanceof Response && !result.ok)
        throw Object.assign(new Error(`It answered ${result.status}.`), { status: result.status });
      return isSomething(result)
        ? { outcome: 'ok', query, tries, result }
        : { outcome: 'empty', query, tries };
    } catch (error) {
      signal?.throwIfAborted();
      const kind = kindOf(error);
      const transient = (options.isTransient ?? isTransient)(error);
      if (!transient || tries > retries) {
        const gap = {
          query,
          tries,
          transient,
          alternatives,
          failure: `${kind}: ${messageOf(error)}`.slice(0, 2000).toWellFormed(),
        };
        return soFar === undefined
          ? { ...gap, outcome: 'failed' }
          : { ...gap, outcome: 'partial', result: soFar };
      }
      await backOff(tries, error instanceof DeskError ? error.retryAfter : 0, signal);
    }
  }
}

export interface Gathered<Result> {
  /** Everything that was found, partial results too. */
  results: { query: unknown; result: Result; partial: boolean }[];
  /** What is still not known. Say so in whatever is built on the results. */
  gaps: Extract<AttemptResult<Result>, Gap>[];
  /** All of them in order, for the desk. */
  attempts: AttemptResult<Result>[];
}

/** Runs look-ups side by side. One that fails costs the others nothing. */
export async function gather<Result>(lookUps: AttemptOptions<Result>[]): Promise<Gathered<Result>> {
  const attempts = await Promise.all(lookUps.map(attempt));
  return {
    results: attempts.flatMap((each) =>
      'result' in each
        ? { query: each.query, result: each.result, partial: each.outcome === 'partial' }
        : [],
    ),
    gaps: attempts.filter((each) => 'failure' in each),
    attempts,
  };
}

/** It ends in time even if `run` ignores its signal. */
async function runInTime<Result>(
  { run, timeoutMs = 30_000, signal: outer }: AttemptOptions<Result>,
  keep: (soFar: Result) => void,
): Promise<Result | null | undefined> {
  outer?.throwIfAborted();
  const deadline = new AbortController();
  const timer = setTimeout(
    () => deadline.abort(new DOMException(`No answer in ${timeoutMs} ms.`, 'TimeoutError')),
    timeoutMs,
  );
  const signal = outer ? AbortSignal.any([outer, deadline.signal]) : deadline.signal;
  const aborted = new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => reject(signal.reason)),
  );
  try {
    return await Promise.race([aborted, run({ keep, signal })]);
  } finally {
    clearTimeout(timer);
  }
}

function isBlank(result: unknown): boolean {
  if (typeof result === 'string') return result.trim() === '';
  if (result instanceof Map || result instanceof Set) return result.size === 0;
  const isPlain = Array.isArray(result) || Object.getPrototypeOf(result) === Object.prototype;
  return isPlain && Object.keys(Object(result)).length === 0;
}

import type { ErrorCode } from '@/lib/core/error';
import type { Problem } from '@/lib/http/problem';

function wordsFor(problem: Problem | null): string {
  if (!problem) return 'The server does not answer. Check your connection and try again.';
  // The server's own words are for a program with a key. These still hold after signing in.
  return problem.code === 'unauthenticated'
    ? 'Your session had ended, so this did not go through. Try again once you are signed in.'
    : problem.detail;
}

/** A refusal by the server, or no answer from it. The message is fit to show. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: ErrorCode;

  constructor(readonly problem: Problem | null) {
    super(wordsFor(problem));
    this.code = problem?.code ?? 'unavailable';
  }

  /** Whether the same request may well succeed in a moment. */
  get isPassing(): boolean {
    return this.problem === null || this.problem.status >= 500;
  }

  /** What was wrong with one input, named by its JSON Pointer. */
  detailAt(pointer: string): string | undefined {
    return this.problem?.errors?.find((error) => `${error.pointer}/`.startsWith(`${pointer}/`))
      ?.detail;
  }
}

import type { ErrorCode, FieldError } from '@/lib/core/error';
import type { Reason } from './outputs';

interface Details extends ErrorOptions {
  status?: number;
  code?: ErrorCode;
  errors?: FieldError[];
  retryAfter?: number;
}

/** The desk has refused a request, or has not answered it. */
export class DeskError extends Error {
  override readonly name = 'DeskError';
  /** Undefined if no answer came. */
  readonly status: number | undefined;
  readonly code: ErrorCode | undefined;
  readonly errors: FieldError[];
  /** The milliseconds that the desk has asked to be left alone for. */
  readonly retryAfter: number;

  constructor(message: string, { status, code, errors = [], retryAfter = 0, ...options }: Details) {
    super(message, options);
    this.status = status;
    this.code = code;
    this.errors = errors;
    this.retryAfter = retryAfter;
  }

  get isTransient(): boolean {
    return this.status === undefined || isTransientStatus(this.status);
  }
}

export function isTransientStatus(status: number): boolean {
  return [408, 429, 500, 502, 503, 504].includes(status);
}

/** The gate has not allowed an action, and it has not run. */
export class BlockedError extends Error {
  override readonly name = 'BlockedError';

  constructor(
    readonly decision: 'deny' | 'unknown',
    readonly reasons: Reason[],
    options?: ErrorOptions,
  ) {
    super(
      `The gate answers "${decision}". ${reasons.map(({ detail }) => detail).join(' ')}`,
      options,
    );
  }
}

/** An action was started, and its target has not been seen to show what was meant. */
export class UnconfirmedError extends Error {
  override readonly name = 'UnconfirmedError';

  constructor(
    readonly operationId: string,
    readonly outcome: 'no_effect' | 'mismatch' | 'unknown',
    options?: ErrorOptions,
  ) {
    super(
      `Operation ${operationId} ${endings[outcome]}${options?.cause ? ` The error: ${messageOf(options.cause)}` : ''}`,
      options,
    );
  }
}

const endings = {
  no_effect: 'had no effect. It can be tried again.',
  mismatch: 'did something other than what was meant. Do not repeat it.',
  unknown: 'was started, and may have taken effect. Do not repeat it: a person must check.',
};

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

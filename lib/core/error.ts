/** Every way in which a request can be refused. Callers rely on these names. */
export const errorCodes = [
  'unauthenticated',
  'forbidden',
  'above_cap',
  'wrong_origin',
  'sign_in_again',
  'not_found',
  'method_not_allowed',
  'already_claimed',
  'already_exists',
  'stale_version',
  'wrong_state',
  'too_large',
  'too_deep',
  'malformed_json',
  'invalid',
  'idempotency_key_reused',
  'too_fast',
  'internal',
  'unavailable',
] as const;

export type ErrorCode = (typeof errorCodes)[number];

export interface FieldError {
  /** An RFC 6901 JSON Pointer into the input. */
  pointer: string;
  detail: string;
}

export interface ErrorDetails {
  errors?: FieldError[];
  retryAfterSeconds?: number;
  /** Further members of the problem, such as who holds the work. */
  [member: string]: unknown;
}

/** A refusal that its caller may read. The message says what to do next. */
export class HoldpointError extends Error {
  override readonly name = 'HoldpointError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

/** Why something may not be done now, as a rule returns it to the server and the screen. */
export interface Refusal {
  code: ErrorCode;
  reason: string;
}

export function refuseIf(refusal: Refusal | null): void {
  if (refusal) throw new HoldpointError(refusal.code, refusal.reason);
}

export function describeFieldError({ pointer, detail }: FieldError): string {
  return pointer ? `${pointer}: ${detail}` : detail;
}

export function invalid(...errors: FieldError[]): HoldpointError {
  const first = errors.slice(0, 3).map(describeFieldError).join(' ');
  const more = errors.length > 3 ? ` (and ${errors.length - 3} more)` : '';
  return new HoldpointError('invalid', first + more, { errors: errors.slice(0, 100) });
}

export function notFound(what: string, name: string): HoldpointError {
  return new HoldpointError('not_found', `There is no ${what} "${name}". Check the name or id.`);
}

export function refuseIfErased(what: string, { erasedAt }: { erasedAt: Date | null }): void {
  if (erasedAt)
    throw new HoldpointError('wrong_state', `This ${what} has been erased, and stays so.`);
}

import { z } from 'zod';
import { type ErrorCode, errorCodes, HoldpointError } from '@/lib/core/error';
import { log, noteRequest, requestNotes } from '@/lib/core/log';
import { stopping } from '@/lib/core/stopping';
import { type Outage, outageOf } from '@/lib/db/outage';

const problems: Record<ErrorCode, [status: number, title: string]> = {
  unauthenticated: [401, 'Unknown caller'],
  forbidden: [403, 'Not allowed'],
  above_cap: [403, 'More than this person may approve'],
  wrong_origin: [403, 'Sent from another site'],
  sign_in_again: [403, 'A fresh sign-in is needed'],
  not_found: [404, 'Not found'],
  method_not_allowed: [405, 'Method not allowed'],
  already_claimed: [409, 'Someone else holds this'],
  already_exists: [409, 'Already exists'],
  stale_version: [409, 'Changed since it was seen'],
  wrong_state: [409, 'Not possible in this state'],
  too_large: [413, 'Too large'],
  too_deep: [422, 'Nested too deeply'],
  malformed_json: [422, 'Not valid JSON'],
  invalid: [422, 'Invalid input'],
  idempotency_key_reused: [422, 'Idempotency-Key used for another request'],
  too_fast: [429, 'Too fast'],
  internal: [500, 'Server fault'],
  unavailable: [503, 'Unavailable'],
};

const outages: Record<Outage, string> = {
  away: 'The database does not answer. Try again in a moment.',
  full: 'The database’s disk is full, so this was not saved. An admin must free some space.',
  busy: 'The database is too busy, so this was not done. Try again in a moment.',
};

/** RFC 9457. */
export const problem = z
  .looseObject({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(errorCodes),
    detail: z.string(),
    errors: z.array(z.object({ pointer: z.string(), detail: z.string() })).optional(),
  })
  .meta({ id: 'Problem' });
export type Problem = z.output<typeof problem>;

/** The one exit for errors. An unexpected one is logged, and reveals nothing. */
export function problemResponse(thrown: unknown): Response {
  const { code, message, details } = toRefusal(thrown);
  const [status, title] = problems[code];
  noteRequest({ code });
  const type = `urn:holdpoint:problem:${code}`;
  const body: Problem = { type, title, status, code, detail: message, ...details };

  const headers = new Headers({
    'Content-Type': 'application/problem+json',
    'Cache-Control': 'no-store',
  });
  if (code === 'unauthenticated') headers.set('WWW-Authenticate', 'Bearer');
  if (details.retryAfterSeconds) headers.set('Retry-After', `${details.retryAfterSeconds}`);
  if (typeof details.allow === 'string') headers.set('Allow', details.allow);
  return Response.json(body, { status, headers });
}

/** What a caller may be told of anything that was thrown. */
export function toRefusal(thrown: unknown): HoldpointError {
  if (thrown instanceof HoldpointError) return thrown;

  // A request whose caller has gone may still be running when the database closes.
  if (stopping.signal.aborted) {
    return new HoldpointError('unavailable', 'The server is stopping. Try again in a moment.', {
      retryAfterSeconds: 5,
    });
  }

  const outage = outageOf(thrown);
  log.error({ error: thrown, outage: outage ?? undefined }, 'A request failed.');
  if (outage) return new HoldpointError('unavailable', outages[outage], { retryAfterSeconds: 2 });

  return new HoldpointError(
    'internal',
    'The server could not finish this. Try again; if it goes on, an admin can check its log.',
    { requestId: requestNotes.getStore()?.requestId },
  );
}

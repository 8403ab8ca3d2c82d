import { z } from 'zod';
import { limits } from './limits';
import { isStorable } from './validate';

/** Text that is not blank. */
export function text(maxLength: number): z.ZodString {
  return z.string().trim().min(1, 'This cannot be empty.').max(maxLength);
}

/** A name that the caller chose for something, and that may stand in an address. */
export const callerKey = text(200)
  .refine((key) => isStorable(key) && !/\p{Cc}/u.test(key), 'Leave out control characters.')
  .refine((key) => key !== '.' && key !== '..', 'Dots alone cannot stand in an address.');

/** Kept in lower case, so that rules, filters and counts agree. */
export const tag = text(100).toLowerCase();

/** For what a caller's own system may number, such as a case. */
export const keyOrInteger = z.preprocess(
  (key) => (Number.isInteger(key) ? String(key) : key),
  callerKey,
);

type Remark = z.ZodPipe<
  z.ZodOptional<z.ZodNullable<z.ZodString>>,
  z.ZodTransform<string | null, string | null | undefined>
>;

/** Blank text counts as none. */
export function remark(maxLength: number): Remark {
  return z
    .string()
    .trim()
    .max(maxLength)
    .nullish()
    .transform((given) => given || null);
}

export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(z.regexes.html5Email, 'Give an email address, such as name@example.com.');

export const personName = z.object({ id: z.string(), name: z.string() });

export const personRef = personName.extend({ email: z.string() });

/** A moment in a response: a Date in an operation, and an ISO 8601 string to its caller. */
export const instant = z
  .date()
  .transform((date) => date.toISOString())
  .pipe(z.iso.datetime());

/** A moment in a request. A bare date means midnight UTC. */
export const instantInput = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], {
    error: 'Give an ISO 8601 date, or a time with its zone, such as 2026-03-01T09:30:00Z.',
  })
  .transform((value) => new Date(value))
  .refine((date) => date.getUTCFullYear() >= 1000, 'Give a year from 1000 to 9999.')
  .refine((date) => date.getUTCFullYear() <= 9999, 'Give a year from 1000 to 9999.');

export const timeZone = text(100).refine(isTimeZone, 'Name a time zone, such as "Europe/Berlin".');

/** An offset such as +01:00 would not follow the clocks. */
function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return /^[a-z]/i.test(name);
  } catch {
    return false;
  }
}

export const seenVersion = z
  .int32()
  .optional()
  .describe('The version that was seen. If it has changed since, the answer is 409.');

export const waitSeconds = z.coerce
  .number<number>()
  .min(0)
  .default(0)
  .transform((seconds) => Math.min(seconds, limits.waitSeconds))
  .describe(`Seconds to wait for a change. More than ${limits.waitSeconds} counts as that.`);

export const done = z.object({ done: z.literal(true) });

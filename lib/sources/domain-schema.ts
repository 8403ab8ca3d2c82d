import { z } from 'zod';
import { email, instant, instantInput } from '@/lib/core/fields';
import { DAY, HOUR, later, SECOND } from '@/lib/core/time';
import { policyObject } from './policy-object';

export const DEFAULT_ANSWER_SECONDS = (4 * HOUR) / SECOND;

const endOfTerm = z.union(
  [
    z.iso
      .date()
      .pipe(instantInput)
      .transform((day) => later(day, DAY)),
    instantInput,
  ],
  'Give an ISO 8601 date, or a time with its zone, such as 2026-03-01T09:30:00Z.',
);

const datedDeputy = policyObject({
  email,
  from: instantInput.nullable().default(null),
  until: endOfTerm.nullable().default(null).describe('A date includes that whole day, in UTC.'),
}).refine(({ from, until }) => !from || !until || from < until, {
  path: ['until'],
  message: 'A term must end after it starts.',
});

const deputy = z
  .preprocess((given) => (typeof given === 'string' ? { email: given } : given), datedDeputy)
  .describe('An email address alone is a deputy without a term.');

export const domainPolicy = policyObject({
  owners: z.array(email).min(1, 'Name at least one owner, by email.').max(50),
  deputies: z
    .array(deputy)
    .max(50)
    .refine(
      (all) =>
        new Set(all.map((each) => JSON.stringify(each))).size ===
        new Set(all.map((each) => each.email)).size,
      'Give each deputy one term.',
    )
    .default([]),
  answerSeconds: z
    .int32()
    .min(1)
    .default(DEFAULT_ANSWER_SECONDS)
    .describe('How long a hold waits before it climbs to the next deputy.'),
});
export type DomainPolicy = z.output<typeof domainPolicy>;

const member = z.object({
  id: z.string().nullable(),
  email: z.string(),
  name: z.string().nullable().describe('Null while nobody on the desk has this address.'),
  role: z.enum(['owner', 'deputy']),
  from: instant.nullable(),
  until: instant.nullable(),
  obstacle: z.string().nullable().describe('Why they cannot sign. Null if they can.'),
});
export type Member = z.input<typeof member>;

export const domain = z
  .object({
    key: z.string(),
    owners: z.array(z.string()),
    deputies: z.array(z.string()).describe('Their terms are in `members`.'),
    answerSeconds: z.int(),
    members: z.array(member),
    warnings: z.array(z.string()),
  })
  .meta({ id: 'Domain' });
export type Domain = z.output<typeof domain>;
export type DomainView = z.input<typeof domain>;

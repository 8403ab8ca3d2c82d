import { z } from 'zod';
import { author, extra } from '@/lib/cases/schema';
import { callerKey, instant, remark, text } from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';
import { evidenceLimits } from './limits';
import { grades } from './rules/grades';
import { firstDay, lastDay } from './rules/period';
import { blankAsAbsent, readDate, readPeriod, readSource, readWord } from './spellings';

const grade = z.enum(grades);
const kind = z.enum(['figure', 'news', 'technical']);
export type ClaimKind = z.output<typeof kind>;

const value = z.union(
  [z.string().max(2000), z.number(), z.boolean()],
  'A claim has one value: a string, a number, true or false. Put the rest in its statement.',
);

/** A member that may be left out, null or blank. */
function orNull<Schema extends z.ZodType>(
  read: (given: unknown) => unknown,
  schema: Schema,
): z.ZodDefault<z.ZodType<z.output<Schema> | null>> {
  return z.preprocess((given) => read(given) ?? null, schema.nullable()).default(null);
}

const yearOrMonth = z.string().regex(/^\d{4}(-(0[1-9]|1[0-2]))?$/);
const date = orNull(
  readDate,
  z
    .union(
      [yearOrMonth, z.iso.date(), z.iso.datetime({ offset: true, local: true })],
      'Give an ISO 8601 year, month, day or time, such as 2026-03-01.',
    )
    .refine((given) => !given.startsWith('0'), 'Give a year from 1000 to 9999.'),
);

const period = z
  .strictObject(
    { from: date, to: date },
    'Give a period as one ISO 8601 date, such as 2026 or 2026-03, or as "from" and "to".',
  )
  .refine(({ from, to }) => !from || !to || firstDay(from) <= lastDay(to), {
    error: 'A period cannot end before it starts.',
    when: ({ issues }) => issues.length === 0,
  });

export const sourceMembers = z
  .looseObject({
    name: remark(500),
    url: remark(2000),
    excerpt: remark(10_000),
    text: orNull(blankAsAbsent, z.string().max(evidenceLimits.sourceTextLength)).describe(
      "The source's own text. The server then looks for the excerpt in it.",
    ),
    publishedAt: date,
    collectedAt: date,
    method: remark(2000),
  })
  .refine(({ name, url }) => name || url, { path: ['name'], error: 'Name the source.' });

export const newClaim = z
  .looseObject({
    topic: text(200),
    statement: remark(10_000),
    value: orNull(blankAsAbsent, value).describe('Only claims with a value are compared.'),
    unit: remark(100),
    grade: orNull(readWord, grade),
    kind: orNull(readWord, kind).describe(
      'How the report shows it. The default is `figure` for a number, else `technical`.',
    ),
    source: z.preprocess(readSource, sourceMembers).describe('A name or a URL alone will also do.'),
    period: orNull(readPeriod, period).describe(
      'What the claim is about, both ends included. One date alone is both ends.',
    ),
    domain: orNull(blankAsAbsent, callerKey).describe('Whose owners rule on a conflict.'),
  })
  .refine((claim) => claim.statement || claim.value !== null, {
    path: ['statement'],
    error: 'Give a statement, a value or both.',
  })
  .meta({ id: 'NewClaim' });
export type NewClaim = z.output<typeof newClaim>;

export const newClaims = z.object({ items: z.array(newClaim).max(limits.itemsPerRequest) });

const excerptCheck = z.object({
  found: z.boolean(),
  passage: z.object({ prefix: z.string(), exact: z.string(), suffix: z.string() }).nullable(),
});
export type ExcerptCheck = z.output<typeof excerptCheck>;

const optional = z.string().nullable();

const source = z.object({
  name: optional,
  url: optional,
  excerpt: optional,
  publishedAt: optional,
  collectedAt: optional,
  method: optional,
});

const saying = z.object({
  statement: optional,
  value: z.union([z.string(), z.number(), z.boolean()]).nullable(),
  unit: optional,
  grade: grade.nullable(),
  period: z.object({ from: optional, to: optional }).nullable(),
  domain: optional,
  author,
});

export const citation = z
  .object({
    id: z.string(),
    ...source.shape,
    ...saying.shape,
    hasText: z.boolean().describe("Whether the source's text is attached."),
    excerptCheck: excerptCheck.nullable().describe("The server's. Null without text or excerpt."),
    extra,
    recordedAt: instant,
  })
  .meta({ id: 'Citation' });
export type Citation = z.output<typeof citation>;

export const claim = z
  .object({
    id: z.string(),
    topic: z.string(),
    kind,
    ...saying.shape,
    source: source.describe('Its best-graded source, whose wording the members above repeat.'),
    sources: z.array(citation).describe('Every source, best grade first, each as it was sent.'),
    covers: z
      .object({
        from: optional,
        to: optional,
        basis: z.enum(['period', 'collected', 'published', 'undated']),
      })
      .describe('The days for which it is compared with other claims, and why those.'),
  })
  .meta({ id: 'Claim' });
export type Claim = z.output<typeof claim>;
export type ClaimView = z.input<typeof claim>;

export const citationWithText = citation.extend({ text: optional });

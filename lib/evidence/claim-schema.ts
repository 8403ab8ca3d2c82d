import { z } from 'zod';
import { extra } from '@/lib/cases/schema';
import { callerKey, instant, remark, text } from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';
import { evidenceLimits } from './limits';
import { grades } from './rules/grades';
import { firstDay, lastDay } from './rules/period';

const grade = z.enum(grades);
const kind = z.enum(['figure', 'news', 'technical']);
export type ClaimKind = z.output<typeof kind>;

const value = z.union(
  [z.string().max(2000).regex(/\S/, 'This cannot be empty.'), z.number(), z.boolean()],
  'A claim has one value: a string, a number, true or false. Put the rest in its statement.',
);

const yearOrMonth = z.string().regex(/^\d{4}(-(0[1-9]|1[0-2]))?$/);
const date = z
  .preprocess(
    (given) => (typeof given === 'number' ? String(given) : given),
    z
      .union(
        [yearOrMonth, z.iso.date(), z.iso.datetime({ offset: true, local: true })],
        'Give an ISO 8601 year, month, day or time, such as 2026-03-01.',
      )
      .refine((given) => !given.startsWith('0'), 'Give a year from 1000 to 9999.'),
  )
  .nullable()
  .default(null);

export const newSource = z
  .looseObject({
    name: remark(500),
    url: remark(2000),
    excerpt: remark(10_000),
    text: z
      .string()
      .max(evidenceLimits.sourceTextLength)
      .nullish()
      .describe("The source's own text. The server then looks for the excerpt in it."),
    publishedAt: date,
    collectedAt: date,
    method: remark(2000),
  })
  .refine(({ name, url }) => name || url, { path: ['name'], error: 'Name the source.' });

export const newClaim = z
  .looseObject({
    topic: text(200),
    statement: remark(10_000),
    value: value.nullable().default(null).describe('Only claims with a value are compared.'),
    unit: remark(100),
    grade: grade.nullable().default(null),
    kind: kind
      .nullish()
      .describe('How the report shows it. The default is `figure` for a number, else `technical`.'),
    source: newSource,
    period: z
      .strictObject({ from: date, to: date })
      .refine(({ from, to }) => !from || !to || firstDay(from) <= lastDay(to), {
        error: 'A period cannot end before it starts.',
        when: ({ issues }) => issues.length === 0,
      })
      .nullable()
      .default(null)
      .describe('What the claim is about, both ends included.'),
    domain: callerKey.nullable().default(null).describe('Whose owners rule on a conflict.'),
  })
  .refine((claim) => claim.statement || claim.value !== null, {
    path: ['statement'],
    error: 'Give a statement, a value or both.',
  })
  .meta({ id: 'NewClaim' });
export type NewClaim = z.output<typeof newClaim>;

export const newClaims = z.object({ items: z.array(newClaim).max(limits.itemsPerRequest) });

export const author = z.object({ kind: z.enum(['person', 'key', 'system']), name: z.string() });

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

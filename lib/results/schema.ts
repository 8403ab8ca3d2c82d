import { z } from 'zod';
import { callerKey, instant, instantInput, personName, remark } from '@/lib/core/fields';
import { pageOf, pageQuery } from '@/lib/core/paging';
import { document, extractorQuery } from '@/lib/documents/schema';

export const MAX_SEARCH_LENGTH = 200;

export const status = document.shape.status;
export type Status = z.output<typeof status>;

export type Person = z.output<typeof personName>;

export const yesOrNo = z.stringbool({
  truthy: ['true'],
  falsy: ['false'],
  error: 'Give true or false.',
});

const from = instantInput.optional().describe('At or after this moment.');
const to = instantInput.optional().describe('Before this moment.');

export const documentFilters = z.object({
  q: remark(MAX_SEARCH_LENGTH).describe(
    'Text to find in the id, the case key, the origin, or a machine or final value.',
  ),
  documentType: callerKey.optional().describe('The final type.'),
  status: z
    .string()
    .transform((given) => given.split(','))
    .pipe(z.array(status))
    .optional()
    .describe('One status, or several with commas between.'),
  extractor: extractorQuery.describe('"(unnamed)" for documents that named none.'),
  case: callerKey.optional(),
  reviewedBy: callerKey.optional().describe('The id of a person who reviewed or amended it.'),
  corrected: yesOrNo
    .optional()
    .describe('Whether a field has the verdict corrected, missed or invented.'),
  overdue: z.literal('true').optional().describe('In review, and past its due date.'),
  receivedFrom: from,
  receivedTo: to,
  reviewedFrom: from,
  reviewedTo: to,
  dueFrom: from,
  dueTo: to,
});
export type DocumentFilters = Partial<z.output<typeof documentFilters>>;

export const documentsQuery = pageQuery.extend(documentFilters.shape);

const glimpse = z.object({
  name: z.string(),
  value: z.string().describe("The final value, or the machine's until there is one. Cut short."),
});
export type Glimpse = z.output<typeof glimpse>;

export const documentSummary = document
  .omit({ fields: true, file: true, sourceText: true })
  .extend({
    fieldCount: z.int(),
    checkedCount: z.int().describe('Fields with a verdict.'),
    correctedCount: z.int().describe('Fields that are corrected, missed or invented.'),
    amount: glimpse.nullable().describe('Its total, where it seems to have one.'),
    leading: z.array(glimpse).describe('A few values to know it by. What `q` found comes first.'),
  })
  .meta({ id: 'DocumentSummary' });
export type DocumentSummary = z.output<typeof documentSummary>;

export const documentPage = pageOf(documentSummary);

export const filterChoices = z.object({
  documentTypes: z.array(z.string()),
  extractors: z.array(z.string()),
  reviewers: z.array(personName),
});

export const extraction = z.object({
  extractor: z.string().nullable(),
  status,
  receivedAt: instant,
});

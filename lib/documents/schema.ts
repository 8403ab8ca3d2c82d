import { z } from 'zod';
import {
  callerKey,
  instant,
  instantInput,
  keyOrInteger,
  personName,
  text,
  waitSeconds,
} from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';
import { count } from '@/lib/core/words';
import { originName } from './names-schema';
import { verdicts } from './values';

/** Null counts as left out, so that both spellings are the same content. */
function optional<Schema extends z.ZodType>(schema: Schema) {
  return schema.nullish().transform((given) => given ?? undefined);
}

export const fieldName = text(300);

export const fieldValue = z
  .union([z.string().max(100_000), z.number(), z.boolean()], {
    error: 'Give text or a number. Give each part of a list its own field: "items[0].amount".',
  })
  .transform(String);

const fraction = (message: string): z.ZodNumber =>
  z.number(message).min(0, message).max(1, message);
const ofPage = fraction('Give a box in fractions of the page, from 0 to 1.');

const boxShape = { x: ofPage, y: ofPage, width: ofPage, height: ofPage };
export const box = z.object({ page: z.int(), ...boxShape }).meta({ id: 'Box' });
export type Box = z.output<typeof box>;

export const span = z.object({ start: z.int(), end: z.int() }).meta({
  id: 'Span',
  description: 'A place in `sourceText`, in Unicode code points from 0. The end is not part of it.',
});
export type Span = z.output<typeof span>;

const offset = z.int32().min(0, 'Places in the text count from 0.');

export const newField = z
  .object({
    name: fieldName,
    value: fieldValue.nullable().optional().describe('Null where the machine found none.'),
    confidence: optional(fraction('Give confidence as a number from 0 to 1, or leave it out.')),
    truth: optional(fieldValue).describe('The right value. It makes this a validation document.'),
    box: optional(
      z.object({ page: z.int32().min(1, 'Pages count from 1.').default(1), ...boxShape }),
    ),
    span: optional(z.object({ start: offset, end: offset })).describe(span.description ?? ''),
  })
  .refine((field) => field.value !== undefined || field.truth !== undefined, {
    path: ['value'],
    error: 'This is required. Send null where the machine found no value.',
  });

/** Points at each name that an earlier item already has. */
export function refuseRepeatedNames(items: { name: string }[], check: z.RefinementCtx): void {
  const seen = new Set<string>();
  for (const [index, { name }] of items.entries()) {
    const message = `"${name}" comes twice. Names are unique; number repeats, as in "${name}[1]".`;
    if (seen.has(name)) check.addIssue({ code: 'custom', path: [index, 'name'], message });
    seen.add(name);
  }
}

export const tooManyFields = `A document may have ${limits.fieldsPerDocument} fields. Split it.`;

function refuseStraySpans(
  { sourceText, fields }: { sourceText?: string; fields: { span?: Span }[] },
  check: z.RefinementCtx,
): void {
  if (!fields.some((field) => field.span)) return;

  const length = [...(sourceText ?? '')].length;
  const message = sourceText
    ? `A span runs forwards, within the ${length} code points of sourceText. Count again from 0.`
    : 'A span is a place in sourceText. Send the text too, or leave the span out.';
  for (const [index, { span }] of fields.entries()) {
    if (span && (!sourceText || span.start > span.end || span.end > length)) {
      check.addIssue({ code: 'custom', path: ['fields', index, 'span'], message });
    }
  }
}

const tooMuchText = `Source text may have ${count(limits.sourceText, 'character')}. Split the document.`;

/** What it gives is valid input again, so an importer can check a document and then send it. */
export const newDocument = z
  .object({
    id: keyOrInteger.describe("The sender's own id."),
    documentType: callerKey,
    extractor: optional(keyOrInteger).describe('The model or version that read it.'),
    case: optional(keyOrInteger),
    flags: optional(z.array(text(100)).max(20)).describe(
      'Any flag sends it to review; "ambiguous" and "contradictory" put it first.',
    ),
    dueAt: optional(instantInput.transform((time) => time.toISOString())).describe(
      'It moves up the queue as this nears. A bare date means midnight UTC.',
    ),
    origin: originName
      .optional()
      .catch(undefined)
      .describe('The name of its file, to find it by. It is not content, and never a fault.'),
    sourceText: optional(z.string().max(limits.sourceText, tooMuchText)).describe(
      'The text that it was read from, for a document without a page.',
    ),
    fields: z
      .array(newField)
      .max(limits.fieldsPerDocument, tooManyFields)
      .superRefine(refuseRepeatedNames),
  })
  .superRefine(refuseStraySpans);
export type NewDocument = z.output<typeof newDocument>;

const more = z
  .boolean()
  .optional()
  .catch(undefined)
  .describe(
    'For a file that takes several batches: true on all but the last, and false on that. ' +
      'Certification then waits for the whole file, or for ten minutes of silence.',
  );

export const batchEnvelope = z.object({ documents: z.array(z.unknown()), more });
export type BatchEnvelope = z.output<typeof batchEnvelope>;

export const newBatch = z.object({
  documents: z.array(newDocument).max(limits.documentsPerBatch),
  more,
});

const route = z.enum(['review', 'accepted', 'validation']);
export type Route = z.output<typeof route>;

const reasonCode = z.enum([
  'flagged',
  'repeat',
  'failed_check',
  'missing_field',
  'wrong_kind',
  'no_fields',
  'below_threshold',
  'no_confidence',
  'no_threshold',
]);

export const reasons = z.array(
  z
    .object({
      code: reasonCode,
      detail: z.string(),
      fields: z.array(z.string()).optional().describe('The names of the fields that it is about.'),
      earlier: z
        .object({ id: z.string(), extractor: z.string().nullable() })
        .optional()
        .describe('The document that this one repeats.'),
      suspended: z
        .literal(true)
        .optional()
        .describe('With `no_threshold`: there was one, and a drift alarm has suspended it.'),
    })
    .meta({ id: 'RoutingReason' }),
);
export type Reason = z.output<typeof reasons>[number];

const remarkOnDocument = z.object({ index: z.int(), detail: z.string() });

export const receivedBatch = z.object({
  documents: z
    .array(
      z.object({
        index: z.int().describe('Its place in the batch, from 0.'),
        id: z.string(),
        documentType: z.string(),
        route,
        reasons,
        duplicate: z.boolean(),
      }),
    )
    .describe('Those that were taken, in the order of the batch.'),
  errors: z.array(remarkOnDocument),
  warnings: z.array(remarkOnDocument).describe('What was not kept of documents that were taken.'),
});
export type ReceivedBatch = z.output<typeof receivedBatch>;

export const verdict = z.enum(verdicts);

export const routingRule = z
  .object({
    id: z.string(),
    confidence: z.number(),
    standing: z.enum(['manual', 'certified']),
    basis: z.enum(['production', 'validation']).nullable().describe('Of its certificate.'),
    target: z.number().nullable().describe('The error rate that it was certified for.'),
    activatedBy: personName,
    activatedAt: instant,
  })
  .meta({ id: 'RoutingRule' });

const field = z.object({
  name: z.string(),
  value: z.string().nullable().describe('What the machine read.'),
  finalValue: z
    .string()
    .nullable()
    .describe('Null while in review, and for a field that is invented or unreadable.'),
  verdict: verdict.nullable(),
  correction: z.string().nullable().describe('The value that came with the verdict, if any.'),
  checked: z.boolean().describe('Whether a person gave a verdict on it.'),
  confidence: z.number().nullable().optional(),
  threshold: z.number().nullable().optional().describe('The one in force when it arrived.'),
  rule: routingRule.nullable().optional().describe('The decision behind that threshold.'),
  truth: z.string().optional(),
  box: box.nullable(),
  span: span.nullable(),
});
export type Field = z.output<typeof field>;

export const fileInfo = z.object({ digest: z.string(), mediaType: z.string(), size: z.int() });

export const recall = z
  .object({ by: personName, at: instant, reason: z.string(), segment: z.string() })
  .meta({ id: 'Recall', description: 'It was accepted, and called back after a drift alarm.' });

export const document = z
  .object({
    id: z.string(),
    documentType: z.string().describe('As it was sent.'),
    finalType: z.string().describe('The same, unless a reviewer changed it.'),
    extractor: z.string().nullable(),
    origin: z.string().nullable().describe('The name of the file that it was read from.'),
    case: z.string().nullable(),
    status: z.enum(['in_review', 'reviewed', 'accepted', 'rejected', 'validation']),
    rejection: z.string().nullable().describe('Why a reviewer rejected it.'),
    revision: z.int().describe('Rises with each submission, amendment and undo.'),
    route: route.optional(),
    reasons: reasons.optional(),
    flags: z.array(z.string()).optional(),
    recall: recall.optional(),
    suspendedSegments: z
      .array(z.string())
      .optional()
      .describe('Where drift has since suspended the threshold that it was held against.'),
    fields: z.array(field),
    file: fileInfo.nullable(),
    sourceText: z.string().nullable(),
    dueAt: instant.nullable(),
    receivedAt: instant,
    reviewedAt: instant.nullable(),
    reviewedBy: personName.nullable(),
  })
  .meta({
    id: 'Document',
    description:
      'For people who review, a sample that awaits its review has no route, reasons, flags or ' +
      'confidence.',
  });
export type DocumentView = z.output<typeof document>;

/** How a query asks for the documents that came without an extractor's name. */
export const UNNAMED_EXTRACTOR = '(unnamed)';

export const extractorQuery = callerKey
  .transform((name) => (name === UNNAMED_EXTRACTOR ? '' : name))
  .optional()
  .describe(`"${UNNAMED_EXTRACTOR}" for documents that named none. Without it, the newest.`);

export const documentQuery = z.object({
  extractor: extractorQuery,
  wait: waitSeconds,
});
export type DocumentQuery = z.output<typeof documentQuery>;

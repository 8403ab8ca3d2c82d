import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import type { Context } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import type { Row } from '@/lib/db/client';
import { idAndName } from '@/lib/db/selections';
import type { FileInfo } from '@/lib/files/stored-files';
import { findRecall } from './find-recall';
import { box, type document, reasons, type Span } from './schema';
import { findSecondLooks, unreviewed, withoutVerdicts } from './second-look';
import { findRoutingRules, type RoutingRule } from './thresholds/routing-rules';
import { finalValueOf } from './values';

/** The extraction by that extractor, or else the newest under the caller's id. */
export async function findDocument(
  { db }: Context,
  key: string,
  extractor?: string,
): Promise<Pick<Row.Document, 'id' | 'key' | 'caseId'>> {
  const found = await db.document.findFirst({
    where: { key: key.trim(), extractor },
    select: { id: true, key: true, caseId: true },
    orderBy: { serial: 'desc' },
  });
  if (found) return found;
  throw notFound(extractor ? `extraction by ${extractor} of the document` : 'document', key);
}

export async function findFile({ db }: Context, documentKey: string): Promise<FileInfo | null> {
  return db.file.findFirst({ where: { documents: { some: { documentKey } } } });
}

async function findReviewer({ db }: Context, documentId: string): Promise<View['reviewedBy']> {
  const last = await db.review.findFirst({
    where: { documentId, status: 'submitted', kind: { not: 'second' } },
    orderBy: { revision: 'desc' },
    select: { holder: idAndName },
  });
  return last?.holder ?? null;
}

type View = z.input<typeof document>;
type Sample = Pick<Row.Sample, 'labelledAt'> | null;

export type HeadingRow = { case: { key: string } | null } & Pick<
  Row.Document,
  | 'key'
  | 'extractor'
  | 'origin'
  | 'documentType'
  | 'correctedType'
  | 'status'
  | 'rejection'
  | 'revision'
  | 'route'
  | 'reasons'
  | 'flags'
  | 'dueAt'
  | 'receivedAt'
  | 'reviewedAt'
>;

/** Knowing what the machine thought of a sample would sway the person who labels it. */
export function isBlind({ actor }: Context, sample: Sample): boolean {
  return sample?.labelledAt === null && can(actor, 'reviews.work');
}

/** `isBlind` for many documents, which also knows those whose second review the actor holds. */
export async function findBlindSpots(
  ctx: Context,
): Promise<(document: { id: string; sample: Sample }) => boolean> {
  const secondLooks = await findSecondLooks(ctx);
  return ({ id, sample }) => isBlind(ctx, sample) || secondLooks.has(id);
}

/**
 * Every route shows a document through this or its parts, so none can give away a pending sample.
 * With `secondLook` it is shown as to its second reviewer, whether or not the actor holds it.
 */
export async function viewDocument(
  ctx: Context,
  id: string,
  { secondLook = false } = {},
): Promise<View> {
  const { db } = ctx;
  // In this order, a review that commits meanwhile cannot pair "reviewed" with the old values.
  const stored = await db.document.findUniqueOrThrow({
    where: { id },
    include: { case: { select: { key: true } } },
  });
  const drawn = await db.sample.findUnique({ where: { documentId: id } });
  const judged = await db.field.findMany({
    where: { documentId: id },
    orderBy: { position: 'asc' },
  });

  const isSecond =
    secondLook || (drawn?.labelledAt != null && (await findSecondLooks(ctx)).has(id));
  const { sample, ...row } = { ...stored, sample: drawn, ...(isSecond ? unreviewed : {}) };
  const fields = isSecond ? withoutVerdicts(judged) : judged;

  const blind = isBlind(ctx, sample);
  const rules = blind ? [] : await findRoutingRules(ctx, fields);
  const levels = new Map(rules.map(({ id, confidence }) => [id, confidence]));
  const ruleById = new Map<string | null, RoutingRule>(rules.map((rule) => [rule.id, rule]));

  return {
    ...viewHeading(ctx, row, sample),
    ...(blind ? {} : await viewDrift(ctx, row, rules)),
    fields: viewFields(ctx, row, sample, fields, levels).map((field, index) => ({
      ...field,
      rule: blind ? undefined : (ruleById.get(fields[index]?.thresholdId ?? null) ?? null),
    })),
    file: await findFile(ctx, row.key),
    sourceText: row.sourceText,
    reviewedBy: row.reviewedAt && (await findReviewer(ctx, id)),
  };
}

export function viewHeading(
  ctx: Context,
  row: HeadingRow,
  sample: Sample,
): Omit<View, 'fields' | 'file' | 'sourceText' | 'reviewedBy'> {
  const blind = isBlind(ctx, sample);
  const routing = { route: row.route, reasons: reasons.parse(row.reasons), flags: row.flags };
  return {
    id: row.key,
    documentType: row.documentType,
    finalType: row.correctedType ?? row.documentType,
    extractor: row.extractor || null,
    origin: row.origin,
    case: row.case?.key ?? null,
    status: blind ? 'in_review' : row.status,
    rejection: row.rejection,
    revision: row.revision,
    ...(blind ? {} : routing),
    dueAt: row.dueAt,
    receivedAt: row.receivedAt,
    reviewedAt: row.reviewedAt,
  };
}

export function viewFields(
  ctx: Context,
  { status }: HeadingRow,
  sample: Sample,
  fields: Row.Field[],
  thresholds?: Map<string | null, number>,
): View['fields'] {
  const blind = isBlind(ctx, sample);
  const isFinal = !blind && (status === 'reviewed' || status === 'accepted');
  return fields.map((field) => ({
    name: field.name,
    value: field.value,
    confidence: blind ? undefined : field.confidence,
    threshold: blind || !thresholds ? undefined : (thresholds.get(field.thresholdId) ?? null),
    truth: field.truth ?? undefined,
    box: box.nullable().parse(field.box),
    span: spanOf(field),
    finalValue: isFinal ? finalValueOf(field) : null,
    verdict: field.verdict,
    correction: field.correction,
    checked: field.verdict !== null,
  }));
}

async function viewDrift(
  ctx: Context,
  { id, route, status }: Row.Document,
  thresholds: RoutingRule[],
): Promise<Pick<View, 'recall' | 'suspendedSegments'>> {
  const suspended = thresholds.flatMap(({ segment, suspendedAt }) => (suspendedAt ? segment : []));
  const mayBeRecalled = route === 'accepted' && status !== 'accepted';
  return {
    recall: mayBeRecalled ? await findRecall(ctx, id) : undefined,
    suspendedSegments: suspended.length > 0 ? suspended.sort() : undefined,
  };
}

function spanOf({ textStart: start, textEnd: end }: Row.Field): Span | null {
  return start === null || end === null ? null : { start, end };
}

import type { Row } from '@/lib/db/client';
import { readRules } from '@/lib/documents/document-types/read-rules';
import type { TypeRules } from '@/lib/documents/document-types/schema';
import { lockTypes } from '@/lib/documents/lock-types';
import type { Transaction } from '@/lib/events/transact';
import { asGiven, type JudgedField, judgeFields } from './judge-fields';
import type { FieldVerdict, GivenVerdict } from './schema';

/** A document under its lock, with what people have said of it so far. */
export interface Standing {
  document: Row.Document;
  sample: Row.Sample | null;
  rules: TypeRules;
  /** The share of its type's samples that get a second review. */
  secondShare: number;
  /** Without those that a reviewer added. */
  machineFields: Row.Field[];
  verdicts: GivenVerdict[];
}

/** All that one review says of a document. It replaces what stood before. */
export interface Outcome {
  fields: JudgedField[];
  correctedType: string | null;
  rejection: string | null;
}

export async function lockStanding(tx: Transaction, documentId: string): Promise<Standing> {
  const drawn = await tx.db.sample.findUnique({ where: { documentId } });
  const [plan] = drawn ? await lockTypes(tx, [drawn.documentType]) : [];
  await tx.db.$executeRaw`SELECT FROM "Document" WHERE id = ${documentId} FOR NO KEY UPDATE`;

  const { fields, sample, ...document } = await tx.db.document.findUniqueOrThrow({
    where: { id: documentId },
    include: { sample: true, fields: { orderBy: { position: 'asc' } } },
  });
  return {
    document,
    sample,
    rules: await readRules(tx, document.documentType),
    secondShare: plan?.secondShare ?? 0,
    machineFields: fields.filter(({ verdict }) => verdict !== 'missed'),
    verdicts: asGiven(fields),
  };
}

/** For an event about a document that is kept from its sender, and says nothing of its values. */
export function aboutDocument({ id, key, documentType, extractor }: Row.Document): {
  subjectId: string;
  data: { id: string; documentType: string; extractor: string | null };
} {
  return { subjectId: id, data: { id: key, documentType, extractor: extractor || null } };
}

/** Lays new verdicts over those that stand. */
export function judge(
  { document, sample, rules, machineFields, verdicts }: Standing,
  { fields, finalType }: { fields: FieldVerdict[]; finalType?: string },
): Outcome {
  const named = new Set(fields.map(({ name }) => name));
  const all = [...fields, ...verdicts.filter(({ name }) => !named.has(name))];
  const type = finalType ?? document.correctedType;
  return {
    fields: judgeFields(machineFields, all, { sample: sample !== null, rules }),
    correctedType: type === document.documentType ? null : type,
    rejection: null,
  };
}

/** A person's verdicts, or their reason to reject the document. */
export type Decision = { fields: FieldVerdict[]; finalType?: string } | { reason: string };

export function decide(standing: Standing, decision: Decision): Outcome {
  return 'reason' in decision ? reject(standing, decision.reason) : judge(standing, decision);
}

/** Earlier verdicts stay, so that rejecting a duplicate does not cost its sample the label. */
export function reject(standing: Standing, rejection: string): Outcome {
  const { machineFields, verdicts, rules, document } = standing;
  const fields = judgeFields(machineFields, verdicts, { sample: false, rules });
  return { fields, correctedType: document.correctedType, rejection };
}

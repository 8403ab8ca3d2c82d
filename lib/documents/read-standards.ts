import { groupBy } from '@/lib/core/group-by';
import { rulesOf, withRules } from './document-types/read-rules';
import { findOriginals, findRepeat, repeatDigestOf } from './document-types/repeats';
import { noRules } from './document-types/rule-of';
import type { Transaction } from '@/lib/events/transact';
import type { Entry } from './read-batch';
import { isValidation, type Standard } from './route-document';
import type { Reason } from './schema';

export interface EntryWithStandard extends Entry {
  standard: Standard;
  repeatDigest: string | null;
}

const notRuledOut: Reason = {
  code: 'repeat',
  detail:
    'The duplicate key had just changed, and had not reached all earlier documents. ' +
    'So this one may repeat one of them.',
};

/** In a few queries, however large the batch. Its types must be locked. */
export async function readStandards(
  tx: Transaction,
  entries: Entry[],
): Promise<EntryWithStandard[]> {
  const names = [...new Set(entries.map(({ document }) => document.documentType))];
  const types = await tx.db.documentType.findMany({
    where: { name: { in: names } },
    include: withRules,
  });
  const rulesByType = new Map(types.map((type) => [type.name, rulesOf(type)]));
  const rekeying = new Set(types.filter((type) => type.rekeyedTo !== null).map(({ name }) => name));
  const thresholdsBySubject = await readThresholds(tx, names);

  const keyed = entries.map((entry) => {
    const { documentType, fields } = entry.document;
    const rules = rulesByType.get(documentType) ?? noRules;
    const digest = isValidation(entry.document)
      ? null
      : repeatDigestOf(documentType, rules, fields);
    return { entry, rules, digest };
  });
  const originals = await findOriginals(
    tx,
    keyed.flatMap(({ digest }) => digest ?? []),
  );

  return keyed.map(({ entry, rules, digest }) => {
    const { id, documentType, extractor = null } = entry.document;
    const found = findRepeat(originals, { id, extractor, digest }, rules);
    const isOpen = digest !== null && found.length === 0 && rekeying.has(documentType);
    const own = thresholdsBySubject.get(subjectOf(entry.document)) ?? { thresholds: new Map() };
    const standard = { rules, ...own, repeats: isOpen ? [notRuledOut] : found };
    return { ...entry, standard, repeatDigest: digest };
  });
}

async function readThresholds(
  { db }: Transaction,
  documentTypes: string[],
): Promise<Map<string, Pick<Standard, 'thresholds' | 'suspended'>>> {
  const rows = await db.threshold.findMany({
    where: { documentType: { in: documentTypes }, endedAt: null },
  });
  return new Map(
    groupBy(rows, subjectOf).map((own) => [
      subjectOf(own[0]),
      {
        thresholds: new Map(own.filter((row) => !row.suspendedAt).map((row) => [row.segment, row])),
        suspended: new Set(own.filter((row) => row.suspendedAt).map((row) => row.segment)),
      },
    ]),
  );
}

/** A key for a type and extractor, from a document or a row. */
export function subjectOf(of: { documentType: string; extractor?: string }): string {
  return JSON.stringify([of.documentType, of.extractor ?? '']);
}

import { NOT_ON_DOCUMENT } from '@/lib/core/cell-guard';
import { sha256 } from '@/lib/core/digest';
import type { DraftField } from '@/lib/importers/reading';
import type { Table } from './formats';
import type { WholeDocument } from './read-pages';

const MAX_ID_LENGTH = 200;

/** In the form that `POST /documents` takes. */
export interface Labelled {
  id: string;
  documentType: string;
  extractor?: string;
  sourceText?: string;
  fields: DraftField[];
}

export function toLabelled(document: WholeDocument): Labelled {
  return {
    id: labelledId(document.id, document.revision),
    documentType: document.finalType,
    extractor: document.extractor ?? undefined,
    sourceText: document.sourceText ?? undefined,
    fields: document.fields.map(({ name, value, confidence, verdict, finalValue, box, span }) => ({
      name,
      value,
      confidence: confidence ?? undefined,
      truth: verdict === null || verdict === 'unreadable' ? undefined : (finalValue ?? ''),
      box: box ?? undefined,
      span: span ?? undefined,
    })),
  };
}

/**
 * Other content under an id is an error, so the labelled copy needs its own, and a new one once it
 * is amended. The extractor stays, because accuracy is measured by it.
 */
export function labelledId(id: string, revision: number): string {
  const suffix = `~labelled-${revision}`;
  if (id.length + suffix.length <= MAX_ID_LENGTH) return id + suffix;

  const end = `~${sha256(id).slice(0, 12)}${suffix}`;
  return id.slice(0, MAX_ID_LENGTH - end.length).toWellFormed() + end;
}

const boxColumns = ['page', 'x', 'y', 'width', 'height'] as const;

export const labelsTable: Table<WholeDocument> = {
  header: [
    'id',
    'documentType',
    'extractor',
    'field',
    'value',
    'confidence',
    'truth',
    ...boxColumns,
  ],
  rowsOf(document) {
    const { id, documentType, extractor, fields } = toLabelled(document);
    return fields.map(({ name, value, confidence, truth, box }) => [
      ...[id, documentType, extractor, name, value, confidence],
      truth === '' ? NOT_ON_DOCUMENT : truth,
      ...boxColumns.map((column) => box?.[column]),
    ]);
  },
};

import { expect, test } from 'vitest';
import { callerKey } from '@/lib/core/fields';
import { labelledId } from './labels';
import type { ExportedDocument } from './schema';
import { rowPerDocument, rowPerField } from './tables';

const empty: ExportedDocument = {
  ...{ id: 'a', documentType: 'form', finalType: 'form', extractor: null, case: null },
  ...{ origin: null, status: 'rejected', rejection: 'Blank', revision: 1, fields: [] },
  ...{ receivedAt: new Date(0), dueAt: null, reviewedAt: null, reviewedBy: null },
};

test('a document without fields still has a row', () => {
  expect(rowPerField.rowsOf(empty)).toEqual([expect.arrayContaining(['a', 'rejected', 'Blank'])]);
});

test('no two columns share a name', () => {
  const { header } = rowPerDocument(['id', 'field id', 'total checked', 'total']);
  expect(new Set(header).size).toBe(header.length);
  expect(header).toEqual(expect.arrayContaining(['id', 'field id', 'field total']));
});

test('a field without a column is not lost', () => {
  const tip = { name: 'tip', finalValue: '1.00', checked: true };
  const fields = [
    { ...tip, value: null, verdict: 'missed' as const, correction: '1.00', box: null, span: null },
  ];
  const [row] = rowPerDocument(['total']).rowsOf({ ...empty, fields });
  expect(row?.slice(-3)).toEqual([undefined, undefined, JSON.stringify([tip])]);
});

test('the longest ids stay valid and apart when they are labelled', () => {
  const ids = ['a', 'b'].map((end) => labelledId(`${'🧾'.repeat(99)}${end}`, 10));
  expect(ids.map((id) => callerKey.parse(id))).toEqual(ids);
  expect(ids[0]).not.toBe(ids[1]);
});

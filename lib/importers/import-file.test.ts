import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { sharedData } from '@/e2e/support/shared-data';
import { dryRun } from './destination';
import { importFile } from './import-file';
import type { Outcome } from './outcome';
import { planImport } from './plan-import';
import { planPaths } from './plan-paths';
import { readDocuments } from './read-documents';
import { runImport } from './run-import';

const nowhere = dryRun({ findByName: async () => [] });
const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-import-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const found: Item[] = [];
  for await (const item of items) found.push(item);
  return found;
}

test('one file is read or imported by its path', async () => {
  const file = path.join(folder, 'one.jsonl');
  writeFileSync(file, '{"id": "a", "note": 1, "fields": []}\n{"id": "b"}\n');
  const refusal = { line: 2, detail: '/fields: This is required.' };

  expect(await all(readDocuments(file, 'slip'))).toEqual([
    { line: 1, document: { id: 'a', documentType: 'slip', fields: [] } },
    refusal,
  ]);
  expect(await all(importFile(file, { type: 'slip', send: nowhere.send }))).toEqual([
    refusal,
    { id: 'a', documentType: 'slip', route: 'review', duplicate: false },
  ]);
});

test('a file that changes after it was chosen is named, and sinks no other', async () => {
  const files = ['changing.json', 'steady.json'].map((name) => path.join(folder, name));
  for (const file of files) writeFileSync(file, '{"total": 1}');
  const plan = await planPaths(files);
  writeFileSync(files[0] ?? '', '{"total": 1000}');

  expect(await all(runImport(plan, nowhere, { type: 'slip' }))).toMatchObject([
    { kind: 'refused', detail: expect.stringContaining('has changed') },
    { kind: 'end' },
    { kind: 'document', file: files[1] },
    { kind: 'end' },
  ]);
});

test('a stopped import sends no more, and counts all that it sent', async () => {
  const stopping = new AbortController();
  const plan = await planImport([new File(['{"total": 1}\n'.repeat(2500)], 'many.jsonl')]);
  const send: typeof nowhere.send = (documents) => (stopping.abort(), nowhere.send(documents));

  const options = { type: 'slip', signal: stopping.signal };
  expect(await all(runImport(plan, { ...nowhere, send }, options))).toHaveLength(1000);
});

const vendors = sharedData('extractions/vendor');

test.skipIf(vendors.missing)("a folder of vendors' results gets its pages", async () => {
  const outcomes = await all(runImport(await planPaths([vendors.path]), nowhere, { type: 'x' }));
  const named = (kind: Outcome['kind']): string[] =>
    outcomes.filter((outcome) => outcome.kind === kind).map(({ file }) => path.basename(file));

  expect(named('document')).toHaveLength(12);
  expect(named('refused')).toEqual(['splitter.json']);
  expect(named('page')).toHaveLength(10);
  expect(named('page')).toContain('invoice-camel.json');
});

test.skipIf(vendors.missing)('a result in parts is one document, however it is given', async () => {
  const text = readFileSync(path.join(vendors.path, 'textract/async-nexttoken.json'), 'utf8');
  const { Blocks, NextToken, ...rest } = JSON.parse(text);
  const parts = [
    { ...rest, NextToken, Blocks: Blocks.slice(0, 100) },
    { ...rest, Blocks: Blocks.slice(100) },
  ].map((part) => JSON.stringify(part));

  const fieldsOf = async (...contents: string[]): Promise<unknown[]> => {
    const plan = await planImport(contents.map((each, n) => new File([each], `job-${n}.json`)));
    const outcomes = await all(runImport(plan, nowhere, { type: 'x' }));
    return outcomes.flatMap((each) => (each.kind === 'document' ? [each.document.fields] : []));
  };
  const whole = await fieldsOf(text);
  expect(whole).toHaveLength(1);
  expect(await fieldsOf(...parts)).toEqual(whole);
  expect(await fieldsOf(parts.join('\n'))).toEqual(whole);
  expect(await fieldsOf(`[${parts}]`)).toEqual(whole);
});

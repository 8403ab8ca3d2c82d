import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dryRun } from '@/lib/importers/destination';
import { planImport } from '@/lib/importers/plan-import';
import { runImport } from '@/lib/importers/run-import';
import { xlsx } from '@/lib/importers/tables/testing';
import { analysis, formPage } from '@/lib/importers/vendors/testing/textract';
import { extractions } from '../fixtures/documents';
import { DAMAGED_FILES, SEED, TIME_LIMIT } from './size';

const rows = [
  ['id', 'field', 'value', 'confidence'],
  ['a', 'total', '1,50', '0.9'],
  ['b', 'date', '2026-03-01', '80%'],
];
const documents = extractions(2, 'bill');
const azure = {
  apiVersion: '2024-11-30',
  modelId: 'prebuilt-invoice',
  pages: [{ pageNumber: 1, width: 8, height: 11 }],
  documents: [
    {
      docType: 'invoice',
      fields: {
        Total: {
          type: 'string',
          content: '9.00',
          confidence: 0.9,
          boundingRegions: [{ pageNumber: 1, polygon: [1, 1, 2, 1, 2, 2, 1, 2] }],
        },
      },
    },
  ],
};
const google = {
  text: 'Total 9.00',
  pages: [{ pageNumber: 1, dimension: { width: 8, height: 11 } }],
  entities: [
    {
      type: 'total',
      mentionText: '9.00',
      confidence: 0.9,
      textAnchor: { textSegments: [{ startIndex: '6', endIndex: '10' }] },
    },
  ],
};

const originals = {
  'table.csv': rows.map((row) => row.join(';')).join('\r\n'),
  'table.xlsx': await (await xlsx([{ rows }])).arrayBuffer(),
  'own.jsonl': documents.map((each) => JSON.stringify(each)).join('\n'),
  'own.json': JSON.stringify({ documents }),
  'model.json': JSON.stringify([
    { total: { value: '9.00', confidence: 0.9 }, items: [{ amount: 1.5 }] },
  ]),
  'textract.json': JSON.stringify(analysis(formPage('job', 1, [['Total', '9.00']]))),
  'azure.json': JSON.stringify(azure),
  'google.json': JSON.stringify(google),
};

async function importBytes(name: string, bytes: Uint8Array) {
  const outcomes = [];
  const plan = await planImport([new File([bytes], name)]);
  for await (const outcome of runImport(plan, dryRun({ findByName: async () => [] }), {
    type: 'bill',
  }))
    outcomes.push(outcome.kind);
  return outcomes.filter((kind) => kind !== 'end');
}

const inserted = fc.oneof(
  fc.uint8Array({ maxLength: 4 }),
  fc
    .constantFrom(
      '"',
      '\n',
      ';',
      '{',
      '[',
      '\0',
      'null',
      '-1',
      '1e999',
      '\\ud800',
      '"__proto__":{},',
    )
    .map((text) => Buffer.from(text)),
);
const splices = fc.array(
  fc.tuple(fc.noBias(fc.nat()), fc.oneof(fc.nat(6), fc.nat(6), fc.nat(5000)), inserted),
  { minLength: 1, maxLength: 3 },
);

test.each(Object.keys(originals))(
  'a damaged %s gives documents or a message, and never throws',
  { timeout: TIME_LIMIT },
  async (name) => {
    const original = Buffer.from(originals[name]);
    expect(await importBytes(name, original)).toContain('document');

    const property = fc.asyncProperty(splices, async (changes) => {
      const damaged = changes.reduce((bytes, [place, removed, added]) => {
        const start = place % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + removed)]);
      }, original);
      expect(await importBytes(name, damaged)).not.toEqual([]);
    });
    await fc.assert(property, { seed: SEED, numRuns: DAMAGED_FILES });
  },
);

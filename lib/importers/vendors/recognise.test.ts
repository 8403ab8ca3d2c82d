import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Json } from '@/lib/core/json';
import { recogniseVendor } from '.';
import { read } from './testing/read';
import { analysis, block, formPage } from './testing/textract';

const others: Json[] = [
  null,
  'text',
  [[]],
  { id: '1', documentType: 'invoice', fields: [{ name: 'total', value: '1' }] },
  { documents: [{ id: '1', documentType: 'invoice', fields: [] }] },
  { status: 'succeeded', total: '9.00', items: [{ amount: '9.00' }] },
  { document: { text: 'Dear Sir', pages: 2 }, entities: [{ type: 'person', text: 'Ada' }] },
  { text: 'Dear Sir', pages: [{ pageNumber: 1 }], blocks: [{ block_type: 'heading' }] },
  { model_id: 'mine', document_results: [{ total: 1 }], documents: [{ doc_type: 'invoice' }] },
  { error: 'The page is blank.' },
  { error: { message: 'Slow down', type: 'rate_limit', code: 'rate_limit_exceeded' } },
];

test.each(others.map((json): [Json] => [json]))('no vendor claims %j', (json) => {
  expect(recogniseVendor(json)).toBeNull();
});

const azureTimes = { createdDateTime: '2026-01-01', lastUpdatedDateTime: '2026-01-01' };
const batch = { '@type': 'type.googleapis.com/google.cloud.documentai.v1.BatchProcessMetadata' };

test.each<[Json, RegExp]>([
  [{ JobStatus: 'IN_PROGRESS' }, /Textract job was still running/],
  [{ JobStatus: 'FAILED', StatusMessage: 'Bad PDF' }, /Textract reported a failure.*Bad PDF/],
  [{ __type: 'InvalidJobIdException', Message: 'Gone' }, /InvalidJobIdException: Gone/],
  [{ Error: { Code: 'Throttled', Message: 'Wait' }, ResponseMetadata: {} }, /Throttled: Wait/],
  [{ JobId: '1', ResponseMetadata: {} }, /no fields.*Save the job's result/],
  [{ JobStatus: 'SUCCEEDED', AnalyzeLendingModelVersion: '1.0' }, /Lending are not read/],
  [analysis([block('page', 'PAGE')]), /no fields.*only text.*FORMS, TABLES or QUERIES/],
  [analysis([block('page', 'PAGE', {}, { Confidence: 900 })]), /Blocks\/0\/Confidence.*0 to 100/],
  [{ status: 'running', ...azureTimes }, /Intelligence job was still running/],
  [{ status: 'notStarted', ...azureTimes }, /still running/],
  [{ status: 'failed', ...azureTimes, error: { code: 'Bad', message: 'Torn' } }, /Bad: Torn/],
  [
    { status: 'failed', analyzeResult: { errors: [{ code: '2005', message: 'Torn' }] } },
    /2005: Torn/,
  ],
  [
    { error: { code: 'Invalid', message: 'No', innererror: { message: 'Big' } } },
    /Invalid: No: Big/,
  ],
  [{ apiVersion: '1', modelId: 'prebuilt-read', pages: [] }, /no fields.*extraction model/],
  [{ apiVersion: '1', modelId: 'c', documents: [{ docType: 'w2' }] }, /only classifies.*w2/],
  [{ apiVersion: '1', modelId: 'm', documents: [{ fields: { Total: 3 } }] }, /the field "Total"/],
  [{ error: { code: 403, message: 'No', status: 'PERMISSION_DENIED' } }, /Google.*DENIED: No/],
  [{ name: 'operations/1', metadata: batch }, /AI job was still running/],
  [{ name: 'operations/1', metadata: batch, done: true }, /its output folder/],
  [{ mimeType: 'image/png', text: 'Hello', pages: [{}] }, /no fields.*no entities/],
  [{ mimeType: 'image/png', text: '', pages: [], error: { message: 'Torn' } }, /failure.*Torn/],
])('%j is refused with its cause', (json, cause) => {
  expect(read(json)).toMatchObject({ found: [], refusals: [expect.stringMatching(cause)] });
});

test('a bad item does not sink its list', () => {
  const good = analysis(formPage('a', 1, [['Name', 'Ada']]));
  const { found, refusals } = read([good, { JobStatus: 'FAILED' }, { total: 1 }, null, good]);
  expect(found).toHaveLength(2);
  expect(refusals).toEqual([expect.stringMatching(/failure/), expect.stringMatching(/not from/)]);
});

test('no damage to a result makes a reader throw', () => {
  const place = { pageNumber: 1, polygon: [0, 0, 1, 1] };
  const textAnchor = { textSegments: [{ endIndex: '2' }] };
  const results: Json[] = [
    { ...analysis(formPage('a', 1, [['Name', 'Ada']])), NextToken: 'more' },
    {
      apiVersion: '1',
      modelId: 'm',
      pages: [{ pageNumber: 1, width: 2, height: 2 }],
      documents: [
        { fields: { Items: { valueArray: [{ content: 'a', boundingRegions: [place] }] } } },
      ],
    },
    {
      text: 'Hi',
      shardInfo: { shardCount: '2' },
      entities: [{ type: 'a', textAnchor, properties: [{ type: 'a/b', textAnchor }] }],
      pages: [
        { image: { content: 'AAAA' }, tables: [{ bodyRows: [{ cells: [{ colSpan: 1 }] }] }] },
      ],
    },
  ];
  const damage = fc.property(
    fc.constantFrom(...results),
    fc.nat(120),
    fc.jsonValue(),
    (json, at, junk) => {
      let seen = 0;
      const damaged: Json = JSON.parse(JSON.stringify(json), (_, value) =>
        seen++ === at ? junk : value,
      );
      const vendor = recogniseVendor(json);
      expect([...(vendor?.read([damaged, json]) ?? [])]).not.toEqual([]);
    },
  );
  fc.assert(damage, { seed: 1, numRuns: 300 });
});

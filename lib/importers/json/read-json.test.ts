import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sha256 } from '@/lib/core/digest';
import { limits } from '@/lib/core/limits';
import type { NewDocument } from '@/lib/documents/schema';
import { dryRun } from '../destination';
import { detailOf } from '../outcome';
import { planImport } from '../plan-import';
import { type ImportOptions, runImport } from '../run-import';

interface Read {
  documents: NewDocument[];
  /** As "LINE: reason". */
  refused: string[];
  warning: string[];
}

async function read(content: BlobPart, options: ImportOptions = { type: 'slip' }): Promise<Read> {
  const plan = await planImport([new File([content], 'given.dat')]);
  const found: Read = { documents: [], refused: [], warning: [] };
  for await (const outcome of runImport(plan, dryRun({ findByName: async () => [] }), options)) {
    if (outcome.kind === 'document') found.documents.push(outcome.document);
    if ('line' in outcome) found[outcome.kind].push(`${outcome.line}: ${detailOf(outcome)}`);
  }
  return found;
}

/** Each field as "name=value @confidence !truth". */
async function fieldsOf(json: string): Promise<string[]> {
  const { documents, refused } = await read(json);
  expect({ refused, count: documents.length }).toEqual({ refused: [], count: 1 });
  return (documents[0]?.fields ?? []).map(({ name, value, confidence, truth }) =>
    [`${name}=${value}`, confidence !== undefined && `@${confidence}`, truth && `!${truth}`]
      .filter(Boolean)
      .join(' '),
  );
}

const own = (id?: string): object => ({ id, fields: [{ name: 'total', value: '9.00' }] });
const line = (value: unknown): string => JSON.stringify(value);
const pretty = (value: unknown): string => JSON.stringify(value, null, 2);

describe('documents of the API', () => {
  const two = [own('a'), own('b')];
  test.each([
    ['lines', two.map(line).join('\n')],
    ['lines that end in CR', two.map(line).join('\r')],
    ['an array', line(two)],
    ['an array with an item a line', `[${two.map(line).join(',\n')}\n]`],
    ['an indented array', `\uFEFF${pretty(two).replaceAll('\n', '\r\n')}`],
    ['a batch', line({ documents: two })],
    ['a batch with an item a line', `{"documents": [\n${two.map(line).join(',\n')}\n]}`],
    ['a batch among other members', pretty({ meta: { n: [2] }, documents: two, next: [{}] })],
    ['a batch a line', two.map((one) => line({ documents: [one] })).join('\n')],
    ['one after another', two.map(pretty).join('\n')],
  ])('come as %s', async (_, text) => {
    expect(await read(text)).toMatchObject({ documents: two, refused: [], warning: [] });
  });

  test('a batch that is larger than a request streams too', async () => {
    const fields = [{ name: 'text', value: 'x'.repeat(100_000) }];
    const documents = Array.from({ length: 110 }, (_, id) => ({ id, fields }));
    const text = line({ count: 110, documents });
    expect(text.length).toBeGreaterThan(limits.jsonBytes);
    expect((await read(text)).documents).toHaveLength(110);
  });

  test('JSON Lines derive the ids and values that desks have stored', async () => {
    const good = '{"fields": [{"name": "total", "value": 9.00}]}';
    const { documents } = await read(`\uFEFFjunk\r\n\r\n  ${good}\r\n{"total": 1}\r\n${good}`);
    const digest = sha256(`junk\n${good}\n{"total": 1}\n${good}\n`).slice(0, 16);
    expect(documents).toMatchObject(
      [2, 4].map((position) => ({ id: `${digest}-${position}`, fields: [{ value: '9' }] })),
    );
  });

  test('elsewhere a number keeps its spelling', async () => {
    const field = '{"name": "total", "value": 9.00, "truth": 9.10, "confidence": 0.90}';
    expect(await fieldsOf(`[{"fields": [${field}]}]`)).toEqual(['total=9.00 @0.9 !9.10']);
  });

  test.each([
    ['{"id": "a", "feilds": [{"name": "total", "value": "1"}], "note": "x"}', '"feilds" where'],
    ['{"id": "a", "rows": [{"name": "total", "value": "1"}]}', '"rows" where'],
    ['{"id": "a", "field": "total", "value": "1"}', 'This is one field'],
    ['{"role": "assistant", "content": [{"text": "{\\"total\\": 1"}]}', 'no whole JSON'],
    ['{"custom_id": "a", "response": null, "error": {"code": "expired"}}', 'batch failed'],
    ['{"id": "a", "fields": [{"nmae": "total", "value": "1"}]}', '/fields/0/name'],
    ['{"id": "a", "fields": {"name": "total", "value": "1"}}', '/fields:'],
    ['{"data": {"fields": [{"name": "total", "value": "1"}]}}', 'inside another object'],
    ['{"id": "a", "documentType": "slip"}', 'no fields'],
    ['{"error": "Throttled"}', 'holds an error'],
    ['{"total": {"value": "1", "confidence": 7}}', 'The confidence of "total": Give'],
  ])('%s is refused', async (text, cause) => {
    expect(await read(text)).toMatchObject({
      documents: [],
      refused: [expect.stringContaining(cause)],
    });
  });

  test('an unknown member is named once', async () => {
    const text = ['a', 'b'].map((id) => line({ ...own(id), extracter: 'v1' })).join('\n');
    expect((await read(text)).warning).toEqual([expect.stringMatching(/^1: .*"extracter"/)]);
  });

  test('a type and extractor are for documents that name none', async () => {
    const text = line([own('a'), { ...own('b'), documentType: 'bill', extractor: 'v1' }]);
    expect((await read(text, { type: 'slip', extractor: 'v2' })).documents).toMatchObject([
      { documentType: 'slip', extractor: 'v2' },
      { documentType: 'bill', extractor: 'v1' },
    ]);
    expect((await read(text, {})).refused).toEqual([expect.stringContaining('--type')]);
  });
});

describe("a model's output", () => {
  test.each([
    [
      '{"total": {"value": "31.10", "confidence": 0.9}, "items": [{"amount": 3.50}], "vendor": {"name": "A"}}',
      ['total=31.10 @0.9', 'items[0].amount=3.50', 'vendor.name=A'],
    ],
    [
      '{"n": 12345678901234567890, "paid": false, "vat": null, "tags": ["a"], "none": []}',
      ['n=12345678901234567890', 'paid=false', 'vat=null', 'tags[0]=a'],
    ],
    ['{"fields": {"total": {"value": 1, "score": 0.50}, "vat": 2}}', ['total=1 @0.5', 'vat=2']],
    [
      '{"data": {"total": 1, "items": [{"n": 2}]}, "confidences": {"total": 0.5, "items[0].n": 0.6}}',
      ['total=1 @0.5', 'items[0].n=2 @0.6'],
    ],
    [
      '{"total": 1, "items": [{"n": 2}], "confidence": {"items": [{"n": 0.6}]}, "truth": {"total": 1.0, "vat": 3}}',
      ['total=1 !1.0', 'items[0].n=2 @0.6', 'vat=null !3'],
    ],
    [
      '{"total": 1, "total_confidence": "97%", "vat": 2, "vatConfidence": 0.1, "self_confidence": 3}',
      ['total=1 @0.97', 'vat=2 @0.1', 'self_confidence=3'],
    ],
    [
      '{"confidence": 0.2, "total": 1, "items": [{"name": "Milk", "value": 3, "confidence": 0.7}]}',
      ['total=1 @0.2', 'items[0].name=Milk @0.7', 'items[0].value=3 @0.7'],
    ],
    [
      '{"total": {"value": 5, "currency": "EUR", "confidence": 95.7}, "a": {"text": "x", "confidence": 1}}',
      ['total=5 @0.957', 'total.currency=EUR @0.957', 'a=x @0.01'],
    ],
    ['{"items": {"value": [{"n": {"value": 1}}], "confidence": 0.4}}', ['items[0].n=1 @0.4']],
    ['{"weight": {"value": 5, "unit": "kg"}}', ['weight.value=5', 'weight.unit=kg']],
    ['{"result": {"total": 1}, "model": "m"}', ['total=1']],
    ['{"result": {"hb": 14}, "patient": "A"}', ['result.hb=14', 'patient=A']],
    ['{"name": "A", "documents": [{"kind": "visa"}]}', ['name=A', 'documents[0].kind=visa']],
    [
      '{"fields": {"total": 1}, "line_items": [{"amount": {"value": 1, "confidence": "0,5"}}]}',
      ['total=1', 'line_items[0].amount=1 @0.5'],
    ],
    [
      '{"fields": [{"field": "vat", "value": 1.0, "score": 0.5}, {"field": "vat", "value": 2}]}',
      ['vat=1.0 @0.5', 'vat[1]=2'],
    ],
    ['{"data": [{"field_name": "items", "value": [{"n": 1}]}]}', ['items[0].n=1']],
    [line({ output: '```json\n{"total": 1.10}\n```' }), ['total=1.10']],
    ['{"a": 1, "b": 2, "confidence_a": 0.1, "overall_confidence": 0.8}', ['a=1 @0.1', 'b=2 @0.8']],
    ['{"a": 1, "confidences": {"a": {"score": 0.2, "reason": "smudged"}}}', ['a=1 @0.2']],
    ['{"score": 1, "confidences": {"score": 0.2}, "b": 2}', ['score=1 @0.2', 'b=2']],
    ['{"__proto__": {"a": 1}, "constructor": 2}', ['__proto__.a=1', 'constructor=2']],
  ])('%s', async (json, fields) => {
    expect(await fieldsOf(json)).toEqual(fields);
  });

  const text = '{"total": 1.10}';
  const chat = { model: 'm1', choices: [{ message: { role: 'assistant', content: text } }] };
  const toolUse = { model: 'm1', role: 'assistant', content: [{ input: { total: '1.10' } }] };
  test.each([
    [chat, {}],
    [toolUse, {}],
    [{ model: 'm1', object: 'response', output: [{}, { content: [{ text }] }] }, {}],
    [{ modelVersion: 'm1', candidates: [{ content: { parts: [{ text }] } }] }, {}],
    [{ id: 'req', custom_id: 'a', response: { body: chat }, error: null }, { id: 'a' }],
    [{ custom_id: 'a', result: { message: toolUse } }, { id: 'a' }],
  ])('is taken out of the reply %j', async (reply, more) => {
    expect((await read(line(reply))).documents).toMatchObject([
      { extractor: 'm1', fields: [{ name: 'total', value: '1.10' }], ...more },
    ]);
  });

  test.each([
    [{ model: 'm1', count: 2, documents: [{ total: 1 }, { total: 2 }] }],
    [{ run: 7, results: [{ fields: { total: 1 } }, { fields: { total: 2 } }] }],
    [{ invoices: [{ total: 1 }, { total: 2 }] }],
    [{ 'a.pdf': { total: 1 }, 'b.png': { total: 2 } }],
  ])('%j holds two documents', async (output) => {
    expect((await read(pretty(output))).documents).toMatchObject(
      ['1', '2'].map((value) => ({ fields: [{ name: 'total', value }] })),
    );
  });

  test('in a file of percentages, 1 is not certainty', async () => {
    const outputs = [95, 1, 8].map((confidence) => ({ total: { value: 3, confidence } }));
    const { documents } = await read(line(outputs));
    expect(documents.map(({ fields }) => fields[0]?.confidence)).toEqual([0.95, 0.01, 0.08]);
  });

  test('a confidence for no field is named', async () => {
    const { warning } = await read(line({ a: { b: 1 }, confidences: { a_b: 0.3 } }));
    expect(warning).toEqual([expect.stringContaining('"a_b" fits no field')]);
  });

  test("is not what a vendor's response is taken for, in a wrapper or in pieces", async () => {
    const field = { Type: { Text: 'TOTAL' }, ValueDetection: { Text: '3', Confidence: 50 } };
    const response = { ExpenseDocuments: [{ SummaryFields: [field] }] };
    const entities = [{ type: 'TOTAL', mentionText: '3', confidence: 0.5 }];
    const saved = [
      { took: 3, response },
      { responses: [response] },
      response.ExpenseDocuments,
      entities,
    ];
    for (const json of saved) expect(await fieldsOf(line(json))).toEqual(['TOTAL=3 @0.5']);
  });

  test('what describes the document is no field', async () => {
    const box = { x: 0.1, y: 0.2, width: 0.3, height: 0.4 };
    const output = { document_id: 7, doc_type: 'bill', model: 'm1', flags: ['ambiguous'] };
    const { documents } = await read(line({ ...output, data: { id: { value: 'X', box } } }));
    expect(documents).toMatchObject([
      {
        id: '7',
        documentType: 'bill',
        extractor: 'm1',
        flags: ['ambiguous'],
        fields: [{ name: 'id', value: 'X', box: { page: 1, ...box } }],
      },
    ]);
  });

  test('what is left out is said, once', async () => {
    const output = { usage: {}, data: { a: { value: 1, confidence: 'high', reasoning: '' } } };
    const { warning } = await read(line([output, output]));
    expect(warning).toEqual(
      ['"usage"', '"high"', '"reasoning"'].map((word) => expect.stringContaining(word)),
    );
  });

  test('derived ids ignore how the file was saved, but not a space in a value', async () => {
    const outputs = [{ note: 'a "b" \\' }, { note: 'c d' }];
    const idsOf = async (text: string): Promise<string[]> =>
      (await read(text)).documents.map(({ id }) => id);

    const ids = await idsOf(line(outputs));
    expect(ids).toEqual([1, 2].map((n) => expect.stringMatching(`^[0-9a-f]{16}-${n}$`)));
    expect(await idsOf(`\uFEFF${pretty(outputs).replaceAll('\n', '\r\n\t')}\n`)).toEqual(ids);
    expect(await idsOf(line(outputs).replace('c d', 'cd'))).not.toEqual(ids);
  });
});

describe('a broken file', () => {
  const [a, b] = [line(own('a')), line(own('b'))];
  test.each([
    [`[\n${a},\n7,\n${b}\n]`, ['a', 'b'], '3: This is not a JSON object'],
    [`[\n${a},\n${b.slice(0, 12)}`, ['a'], '3: The JSON is cut off'],
    [`[\n${a}\n${b}\n]`, ['a'], '3: The JSON breaks'],
    [`{"id": "cut off\n${a}\n${b}`, ['a', 'b'], '1: This is not valid JSON'],
    [`{"fields": [\n${a}\n${b}`, ['a', 'b'], '1: This is not valid JSON'],
    [`[\n${a},\n${'['.repeat(99)}`, ['a'], '3: JSON may be nested'],
    ['{\n"total": 1,\n}', [], 'null: Line 3: The JSON breaks'],
    ['```json\n{\n"total": 1\n}\n```', [], 'Remove the code fence'],
    ['{\n"total": NaN\n}', [], 'Write null'],
    ['[]', [], 'null: This list is empty'],
    ['Notes, by Ana\nSee the scans, or ask\nThanks\nAna', [], 'null: This text is neither'],
    ['<?xml version="1.0"?>', [], 'null: This is XML'],
  ])('%j keeps what is whole', async (text, ids, cause) => {
    const { documents, refused } = await read(text);
    expect(documents.map(({ id }) => id)).toEqual(ids);
    expect(refused).toEqual([expect.stringContaining(cause)]);
  });

  test('another encoding is named', async () => {
    for (const encoding of ['latin1', 'utf16le'] as const) {
      const mark = encoding === 'utf16le' ? '\uFEFF' : '';
      const { refused } = await read(Buffer.from(mark + pretty([{ name: 'café' }]), encoding));
      expect(refused).toEqual([expect.stringContaining('not UTF-8')]);
    }
  });

  test('any JSON, whole or cut off, gives a document or a reason', async () => {
    const key = fc.constantFrom('fields', 'data', 'value', 'confidence', 'truth', 'id', 'box', 'a');
    const anyJson = fc.object({ key, maxDepth: 3 }).map(pretty);
    await fc.assert(
      fc.asyncProperty(anyJson, fc.nat(400), async (text, length) => {
        const { documents, refused } = await read(text.slice(0, length));
        expect(documents.length + refused.length).toBeGreaterThan(0);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import Papa from 'papaparse';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { Page } from '@/lib/core/paging';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import type { DocumentView } from '@/lib/documents/schema';
import { importFile } from '@/lib/importers/import-file';
import { DOCUMENTS_A_SCAN } from '@/lib/results/find-documents';
import type { History } from '@/lib/results/history-schema';
import type { DocumentSummary } from '@/lib/results/schema';
import { extraction, send, stopSampling, submit, take } from '../fixtures/documents';
import { awkwardId, box, reviewInvoice } from '../fixtures/results';
import { removeFolder, temporaryFolder } from '../support/storage';
import { type HttpClient, setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let ana: TestPerson;
let ben: TestPerson;

beforeAll(async () => {
  agent = await desk.key('agent');
  ana = await desk.person('reviewer', { name: 'Ana' });
  ben = await desk.person('qa_lead', { name: 'Ben' });
  for (const type of ['invoice', 'letter']) await stopSampling(desk, type);

  await receiveDocuments(desk.context({ now: new Date('2020-01-15') }), {
    documents: [extraction('late', 'letter', { dueAt: '2020-02-01', origin: 'scan 7.png' })],
  });
  await reviewInvoice(agent, ana);
  await send(agent, extraction('sampled', 'receipt'));
  await submit(ben, await take(ben, 'sample', 'receipt'));
  await send(agent, extraction('blind', 'receipt'));
  // Only a threshold accepts a document, and no operation sets one.
  await desk.context().db.document.updateMany({
    where: { key: 'blind' },
    data: { status: 'accepted', route: 'accepted' },
  });
});

async function list(caller: HttpClient, query: string): Promise<Page<DocumentSummary>> {
  const { status, body } = await caller.get<Page<DocumentSummary>>(`/documents?${query}`);
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

async function idsOf(caller: HttpClient, query: string, cursor = ''): Promise<string[]> {
  const { items, nextCursor } = await list(caller, `${query}&cursor=${cursor}`);
  const ids = items.map(({ id }) => id);
  return nextCursor ? [...ids, ...(await idsOf(caller, query, nextCursor))] : ids;
}

async function download(caller: HttpClient, file: string): Promise<string> {
  const response = await caller.fetch(`/api/v1/exports/${file}`);
  expect(response.status).toBe(200);
  // `text()` would drop the byte order mark.
  return Buffer.from(await response.arrayBuffer()).toString();
}

async function lines(caller: HttpClient, file: string): Promise<DocumentView[]> {
  const text = await download(caller, file);
  return text.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
}

function rowsOf(csv: string): Record<string, string>[] {
  return Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
}

describe('the list', () => {
  test.each([
    ['', ['blind', 'sampled', awkwardId, 'late']],
    ['documentType=receipt', ['blind', 'sampled']],
    ['status=accepted,in_review', ['blind', 'late']],
    ['extractor=v3', [awkwardId]],
    ['extractor=(unnamed)&status=reviewed', ['sampled']],
    ['case=order-7', [awkwardId]],
    ['case=unknown', []],
    ['corrected=true', [awkwardId]],
    ['corrected=false&reviewedFrom=2021-01-01', ['sampled']],
    ['receivedFrom=2020-01-15&receivedTo=2020-01-16', ['late']],
    ['receivedTo=2020-01-15', []],
    ['overdue=true', ['late']],
    ['dueFrom=2020-02-02', []],
    ['q=re-0042', [awkwardId]],
    ['q=RE-0O42', [awkwardId]],
    ['q=müller', [awkwardId]],
    ['q=" gmbh', [awkwardId]],
    ['q=Scan 7', ['late']],
    ['q=ORDER-', [awkwardId]],
    ['q=%25', [awkwardId]],
    ['q=1%2B1', [awkwardId]],
    ['q=[(\\', []],
    ['q=9.00', ['blind', 'sampled', 'late']],
    ['q=9.00&documentType=letter', ['late']],
  ])('?%s is the same in pages and in an export', async (query, ids) => {
    expect(await idsOf(agent, `limit=1&${query}`)).toEqual(ids);
    expect((await lines(agent, `documents.jsonl?${query}`)).map(({ id }) => id)).toEqual(ids);
  });

  test('a row has the stakes, and who reviewed it', async () => {
    expect((await list(agent, `reviewedBy=${ana.id}&q=0042`)).items).toMatchObject([
      {
        reviewedBy: { name: 'Ana' },
        amount: { name: 'total', value: '-31.06' },
        leading: [{ value: 'RE-0042' }, { name: 'supplier' }, { name: 'account' }],
        ...{ fieldCount: 9, checkedCount: 8, correctedCount: 5 },
      },
    ]);
    expect((await agent.get('/document-filters')).body).toMatchObject({
      extractors: ['(unnamed)', 'v3'],
      reviewers: [{ name: 'Ana' }, { name: 'Ben' }],
    });
  });

  test.each(['status=done', 'corrected=1', 'dueTo=soon', 'q=%00', `cursor=${btoa('1 doc_1')}`])(
    '?%s is refused',
    async (query) => expect((await agent.get(`/documents?${query}`)).status).toBe(422),
  );
});

describe('a pending sample', () => {
  test('is in review for those who review, and gives nothing away', async () => {
    expect(await idsOf(ana, 'status=in_review')).toEqual(['blind', 'late']);
    expect(await idsOf(ana, 'status=accepted')).toEqual([]);

    const shown = [JSON.stringify(await list(ben, 'q=blind'))];
    for (const file of ['documents.jsonl', 'documents.csv', 'fields.csv']) {
      shown.push(await download(ben, `${file}?q=blind`));
    }
    for (const text of shown) {
      expect(text).toContain('in_review');
      expect(text).not.toMatch(/accepted|0\.9137|no_threshold/);
    }
    expect(rowsOf(shown[3] ?? '')).toMatchObject([{ finalValue: '' }, { finalValue: '' }]);
  });

  test('is not pointed out to a sender', async () => {
    const review = await take(ana, 'sample', 'receipt');
    await ana.post(`/reviews/${review.id}/skip`, { reason: 'Too faint' });
    const moves = async (caller: HttpClient): Promise<string[]> =>
      (await caller.get<History>('/documents/blind/history')).body.entries.map(({ type }) => type);

    expect(await moves(ben)).toEqual(['received', 'skipped']);
    expect(await moves(agent)).toEqual(['received']);
    expect((await agent.get('/exports/labels.csv?samplesOnly=true')).status).toBe(403);
    expect(await lines(ben, 'labels.jsonl?samplesOnly=true')).toMatchObject([
      { id: 'sampled~labelled-1' },
    ]);
  });
});

describe('CSV', () => {
  test('has a row per field, in the form that Excel reads', async () => {
    const csv = await download(agent, 'fields.csv?case=order-7');
    expect(csv).toMatch(/^\uFEFFid,documentType,finalType,.*,checked,verdict\r\n[^]*\r\n$/);
    expect(rowsOf(csv).map((row) => [row.field, row.value, row.finalValue, row.checked])).toEqual([
      ['supplier', 'MÜLLER; "Söhne"\nGmbH', 'MÜLLER; "Söhne"\nGmbH', 'true'],
      ['number', 'RE-0O42', 'RE-0042', 'true'],
      ['account', '00123', '00123', 'true'],
      ['memo', "'=1+1", "''=2+2", 'true'],
      ['stamp', 'PAID', '', 'true'],
      ['date', '3?.03', '', 'true'],
      ['total', '-31.06', '-31.06', 'false'],
      ['items[0].amount', '-30.06', '-31.06', 'true'],
      ['vat', '', '2.82', 'true'],
    ]);
  });

  test('has a row per document, with semicolons and protected identifiers on request', async () => {
    const options = 'delimiter=semicolon&protectIdentifiers=true';
    const csv = await download(agent, `documents.csv?status=reviewed&${options}`);
    expect(csv).toContain(';items[0].amount;items[0].amount checked;otherFields\r\n');
    expect(rowsOf(csv)).toMatchObject([
      { id: 'sampled', total: '9.00', 'total checked': 'true', 'account checked': '' },
      { status: 'reviewed', revision: '1', account: "'00123", 'total checked': 'false' },
    ]);
  });
});

test('a labelled set imports into the same desk, alike from every format', async () => {
  const folder = await temporaryFolder();
  onTestFinished(() => removeFolder(folder));
  const copy = `${awkwardId}~labelled-1`;

  const formats = ['csv?', 'csv?delimiter=semicolon&protectIdentifiers=true', 'jsonl?'];
  for (const [index, format] of formats.entries()) {
    const file = path.join(folder, 'labels');
    await writeFile(file, await download(agent, `labels.${format}&case=order-7`));
    const outcomes = [];
    const sender = { send: (documents: unknown[]) => send(agent, ...documents) };
    for await (const outcome of importFile(file, sender)) outcomes.push(outcome);
    expect(outcomes).toMatchObject([{ id: copy, route: 'validation', duplicate: index > 0 }]);
  }

  const { body } = await agent.get<DocumentView>(`/documents/${encodeURIComponent(copy)}`);
  expect(body).toMatchObject({ documentType: 'invoice', extractor: 'v3', case: null });
  expect(body.fields[0]).toMatchObject({ confidence: 0.97, box });
  expect(body.fields.map(({ value, truth }) => [value, truth])).toEqual([
    ['MÜLLER; "Söhne"\nGmbH', 'MÜLLER; "Söhne"\nGmbH'],
    ['RE-0O42', 'RE-0042'],
    ['00123', '00123'],
    ['=1+1', "'=2+2"],
    ['PAID', ''],
    ['3?.03', undefined],
    ['-31.06', undefined],
    ['-30.06', '-31.06'],
    [null, '2.82'],
  ]);
});

test('a change of type and a rejection reach the filters, the history and the exports', async () => {
  await ben.post('/documents/sampled/amend', { reason: 'Not a receipt', finalType: 'ticket' });
  expect(await idsOf(agent, 'documentType=ticket')).toEqual(['sampled']);
  expect(await lines(agent, 'labels.jsonl?documentType=ticket')).toMatchObject([
    { id: 'sampled~labelled-2', documentType: 'ticket' },
  ]);

  await ben.post('/documents/sampled/amend', { reason: 'Spam', rejected: true });
  expect(await lines(agent, 'labels.jsonl?q=sampled')).toEqual([]);
  expect(rowsOf(await download(agent, 'documents.csv?status=rejected'))).toMatchObject([
    { id: 'sampled', rejection: 'Spam', revision: '3', total: '' },
  ]);
  expect((await agent.get<History>('/documents/sampled/history')).body.entries).toMatchObject([
    { type: 'received' },
    { type: 'reviewed', by: { name: 'Ben' } },
    { type: 'amended', reason: 'Not a receipt', typeChange: { from: 'receipt', to: 'ticket' } },
    { type: 'amended', rejection: 'Spam' },
  ]);
});

test('behind more documents than one scan reads, nothing is missed or repeated', async () => {
  await desk.context().db.$executeRaw`
    INSERT INTO "Document"
      (id, key, extractor, "documentType", "contentDigest", route, reasons, status, "receivedAt", flags)
    SELECT n, 'RE-0042/' || n, '', 'bulk', '', 'accepted', '[]', 'accepted', now(), '{}'
    FROM generate_series(1, ${DOCUMENTS_A_SCAN + 1}::int) AS n`;

  expect((await list(agent, 'q=RE-0042&limit=2')).items.map(({ id }) => id)).toEqual([
    awkwardId,
    `RE-0042/${DOCUMENTS_A_SCAN + 1}`,
  ]);
  expect(await idsOf(agent, 'q=lat')).toEqual(['late']);
  const ids = (await lines(agent, 'documents.jsonl?q=RE-0042')).map(({ id }) => id);
  expect([ids.length, new Set(ids).size]).toEqual([DOCUMENTS_A_SCAN + 2, DOCUMENTS_A_SCAN + 2]);
});

test('a download fails if the server does, after its first rows', async () => {
  await desk.context().db.document.updateMany({ where: { key: 'late' }, data: { reasons: 0 } });
  await expect(download(agent, 'fields.csv?documentType=letter')).rejects.toThrow('terminated');
});

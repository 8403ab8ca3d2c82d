import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { method } from '@/lib/accuracy/method';
import { DAY } from '@/lib/core/time';
import { accuracy, extraction, send, submit, take, wrongTotal } from '../fixtures/documents';
import { setUpDesk, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
const formula = '=HYPERLINK("x"), é';
let lead: TestPerson;

beforeAll(async () => {
  lead = await desk.person('qa_lead');
  const labelled = Array.from({ length: 40 }, (_, n) =>
    extraction(`set-${n}`, 'slip', {
      extractor: '@v2',
      fields: [
        { name: 'total', value: '1', truth: n < 10 ? '7' : '1' },
        ...(n === 0 ? [{ name: formula, value: '1', truth: '1' }] : []),
      ],
    }),
  );
  await send(lead, ...labelled, extraction('live', 'slip'), extraction('other', 'memo'));
  await submit(lead, await take(lead, 'sample', 'slip'), wrongTotal);
});

async function download(query: string): Promise<Record<string, string>[]> {
  const { status, body } = await lead.get<string>(`/accuracy/export?${query}`);
  expect(status).toBe(200);
  const { data, errors } = Papa.parse<Record<string, string>>(body, {
    header: true,
    skipEmptyLines: true,
  });
  expect(errors).toEqual([]);
  return data;
}

test('the file is one table with the figures of the report, and guards names', async () => {
  const { overall } = await accuracy(lead, 'basis=validation');

  expect(await download('basis=validation')).toMatchObject([
    {
      level: 'overall',
      accuracy: String(overall.estimate),
      accuracyLower: String(overall.lower),
      accuracyUpper: String(overall.upper),
      accuracyLabels: '41',
      escapeNote: 'No labels',
      windowFrom: '',
      timeZone: 'UTC',
      method: method.validation.join(' '),
    },
    { level: 'type', documentType: 'slip', extractor: "'@v2", documents: '40' },
    { level: 'field', field: 'total', worst: 'true', accuracy: '0.75', wrong: '10' },
    { field: `'${formula}`, accuracy: '', accuracyLabels: '1', accuracyNote: 'Too few labels' },
  ]);
});

test('it gives the window of one type in the zone that was asked for', async () => {
  const rows = await download('documentType=slip&timeZone=Asia/Kathmandu');
  const { windowFrom = '', windowTo = '', madeAt, timeZone } = rows[0] ?? {};

  expect(rows.map(({ documentType }) => documentType)).toEqual(['', 'slip', 'slip', 'slip']);
  expect(timeZone).toBe('Asia/Kathmandu');
  expect(madeAt).toMatch(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\+05:45$/);
  expect(Math.floor((Date.parse(windowTo) - Date.parse(windowFrom)) / DAY)).toBe(90);
});

test('Excel is told the name and the encoding, and can have decimal commas', async () => {
  const response = await lead.fetch('/api/v1/accuracy/export?basis=validation&delimiter=semicolon');
  const text = Buffer.from(await response.arrayBuffer()).toString();

  expect(response.headers.get('Content-Disposition')).toContain('filename="accuracy.csv"');
  expect(text).toMatch(/^\uFEFFlevel;documentType;/);
  expect(text).toContain(';"0,75";');
});

test('it ends with the extractors that its figures leave out', async () => {
  await send(lead, extraction('newer', 'memo', { extractor: 'v4' }));

  expect((await download('documentType=memo')).at(-1)).toMatchObject({
    level: 'leftOut',
    extractor: '(unnamed)',
    documents: '1',
    accuracy: '',
    accuracyNote: 'Left out of every figure in this file',
    thresholdsInForce: '0',
    link: expect.stringMatching(/^http.*report\?.*documentType=memo&extractor=%28unnamed%29$/),
  });
});

test.each(['Mars/Olympus', '%2B01:00'])('the zone "%s" is refused', async (zone) => {
  const { status, body } = await lead.get(`/accuracy/export?timeZone=${zone}`);
  expect(status).toBe(422);
  expect(JSON.stringify(body)).toContain('timeZone');
});

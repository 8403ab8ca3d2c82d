import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { extraction, extractions, pixel } from '../fixtures/documents';
import { holdpoint } from '../support/processes';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-import-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string | Buffer): string {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

function lines(documents: unknown[]): string {
  return documents.map((each) => `${JSON.stringify(each)}\n`).join('');
}

test('with a key, a file over both limits of a request goes through the server', async () => {
  const { token } = await desk.key('agent', { name: 'Nightly import' });
  const fields = Array.from({ length: 60 }, (_, n) => ({
    name: `f${n}`,
    value: 'é'.repeat(50_000),
  }));
  const heavy = ['h1', 'h2'].map((id) => extraction(id, 'bulk', { fields }));
  const big = file('big.jsonl', lines([...extractions(1001, 'bulk'), ...heavy]));

  const outcome = await desk.cli(['import', big], { env: { HOLDPOINT_KEY: token } });
  expect(outcome).toMatchObject({ code: 0, stdout: `${big}: 1,003 documents to review\n` });
  const auditor = await desk.key('auditor');
  expect((await auditor.get('/events?type=documents')).body).toMatchObject({
    items: Array(3).fill({ actor: { name: 'Nightly import' } }),
  });
});

test('derived ids are the same however the file was saved, with no server running', async () => {
  const plain = lines(['1', '2'].map((value) => ({ fields: [{ name: 'total', value }] })));
  const saved = `\uFEFF${plain.replaceAll('\n', '\r\n\r\n').trimEnd()}`;
  const files = [file('plain.jsonl', plain), file('saved.jsonl', saved)];

  const env = { HOLDPOINT_DATA: path.join(folder, 'data') };
  const { code, stdout } = await holdpoint(['import', ...files, '--type', 'slip', '--json'], {
    env,
  }).exited;
  const { documents, errors } = JSON.parse(stdout);

  expect({ code, errors }).toEqual({ code: 0, errors: [] });
  expect(documents[0]).toMatchObject({ documentType: 'slip', route: 'review', duplicate: false });
  expect(documents[1].duplicate).toBe(false);
  expect(documents.slice(2)).toEqual(
    documents.slice(0, 2).map((each: object) => ({ ...each, duplicate: true })),
  );
});

test('each bad line is named, and sinks nothing else', async () => {
  const mixed = file(
    'mixed.jsonl',
    Buffer.concat([
      Buffer.from(`{"id": "cut off\n\n${lines([extraction('good', 'mixed')])}`),
      Buffer.from(lines([extraction('café', 'mixed')]), 'latin1'),
      Buffer.from(`${'['.repeat(99)}\n${lines([{ id: 'untyped', fields: [] }])}`),
      Buffer.from(lines([extraction('good', 'other'), extraction('last', 'mixed')])),
    ]),
  );

  const { code, stdout, stderr } = await desk.cli(['import', mixed, '--json']);
  expect(code).toBe(1);
  expect(stderr).toContain(`${mixed}:4: This is not UTF-8`);
  expect(JSON.parse(stdout)).toMatchObject({
    documents: [{ id: 'good' }, { id: 'last' }],
    errors: [1, 4, 5, 6, 7].map((line) => ({ file: mixed, line })),
  });
});

test('a file of another kind gets one message with the cause', async () => {
  const document = extraction('other', 'other');
  const causes = {
    [file('table.csv', 'id,total\n1,9.00\n')]: 'CSV',
    [file('array.json', `[\n${JSON.stringify(document)}\n]`)]: 'JSON array',
    [file('pretty.json', JSON.stringify(document, null, 2))]: 'several lines',
    [file('vendor.json', '{"Blocks": []}')]: 'No line has "fields"',
    [file('wide.jsonl', Buffer.from(`\uFEFF${lines([document])}`, 'utf16le'))]: 'UTF-8',
    [file('page.png', pixel)]: 'PNG',
    [file('empty.jsonl', '\n')]: 'empty',
    [path.join(folder, 'missing.jsonl')]: 'no such file',
    [folder]: 'folder',
  };

  const { code, stdout } = await desk.cli(['import', ...Object.keys(causes), '--json']);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    documents: [],
    errors: Object.entries(causes).map(([file, cause]) => ({
      file,
      line: null,
      detail: expect.stringContaining(cause),
    })),
  });
});

test('a wrong key is one plain message', async () => {
  const one = file('one.jsonl', lines([extraction('one', 'keyed')]));
  const { code, stderr } = await desk.cli(['import', one], { env: { HOLDPOINT_KEY: 'wrong' } });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: .* does not know the key in HOLDPOINT_KEY\.\n$/);
});

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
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
    [path.join(folder, 'missing.jsonl')]: 'no such file',
    [file('packed.jsonl', gzipSync(lines([document])))]: 'GZ',
    [file('wide.jsonl', Buffer.from(`\uFEFF${lines([document])}`, 'utf16le'))]: 'UTF-8',
    [file('empty.jsonl', '\n')]: 'empty',
    [file('page.png', pixel)]: 'No document goes by the name',
  };

  const { code, stdout } = await desk.cli(['import', ...Object.keys(causes), '--json']);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    documents: [],
    warnings: [],
    errors: Object.entries(causes).map(([file, cause]) => ({
      file,
      line: null,
      detail: expect.stringContaining(cause),
    })),
  });
});

test('a folder of several formats gets its pages, along or later, and once', async () => {
  const agent = await desk.key('agent');
  mkdirSync(path.join(folder, 'drop/scans'), { recursive: true });
  const table = file('drop/a.dat', 'Beleg;total;total confidence\n007;9,00;97%\n');
  const output = file('drop/Out.json', '{"total": {"value": 31.10, "confidence": 0.9}}');
  for (const name of ['007_p1.png', '007_p2.png', '.hidden']) file(`drop/scans/${name}`, pixel);

  const options = ['--type', 'drop', '--extractor', 'v9', '--column', 'Beleg=id'];
  const first = await desk.cli(['import', path.join(folder, 'drop'), ...options]);
  expect(first).toMatchObject({
    code: 0,
    stdout:
      `${table}: 1 document to review\n${output}: 1 document to review\n` +
      'Pages attached to 1 document\n',
  });

  const env = { HOLDPOINT_KEY: agent.token };
  const again = [table, path.join(folder, 'drop/scans'), file('OUT.png', pixel)];
  const second = await desk.cli(['import', ...again, ...options], { env });
  expect(second.stdout).toBe(`${table}: 1 document there already\nPages attached to 2 documents\n`);

  const auditor = await desk.key('auditor');
  expect((await auditor.get('/events?type=document.file_attached')).body).toMatchObject({
    items: [
      { data: { id: '007', mediaType: 'application/pdf' } },
      { data: { id: expect.stringMatching(/^[0-9a-f]{16}-1$/), mediaType: 'image/png' } },
    ],
  });
  expect((await agent.get('/documents?q=out.json')).body).toMatchObject({ items: [{}] });
  expect((await agent.get('/documents/007')).body).toMatchObject({
    extractor: 'v9',
    fields: [{ name: 'total', value: '9,00', confidence: 0.97 }],
  });
});

test('a wrong key is one plain message', async () => {
  const one = file('one.jsonl', lines([extraction('one', 'keyed')]));
  const { code, stderr } = await desk.cli(['import', one], { env: { HOLDPOINT_KEY: 'wrong' } });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: .* does not know the key in HOLDPOINT_KEY\.\n$/);
});

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { crc32, deflateRawSync, constants } from 'node:zlib';
import { truncate } from 'node:fs/promises';
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  BlobReader,
} from '@zip.js/zip.js';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { limits } from '@/lib/core/limits';
import { withClient } from '@/lib/db/with-client';
import { xlsx } from '@/lib/importers/tables/testing';
import { extraction, extractions, pixel, send } from '../fixtures/documents';
import { ok } from '../fixtures/migration';
import { removeFolder, temporaryFolder, testDatabaseUrl } from '../support/storage';
import { setUpDesk } from '../support/vitest';

const MEGABYTE = 1024 * 1024;

const desk = setUpDesk({
  env: { NODE_OPTIONS: '--max-old-space-size=400', HOLDPOINT_LOG_LEVEL: 'silent' },
});
let agent;
beforeAll(async () => {
  agent = await desk.key('agent');
  await send(agent, extraction('page', 'bill'));
});

function open(method: string, route: string, length?: number) {
  const headers = {
    authorization: `Bearer ${agent.token}`,
    ...(length && { 'content-length': length }),
  };
  return request(`${desk.url}/api/v1${route}`, { method, headers, agent: false }).on(
    'error',
    () => {},
  );
}

async function answerTo(sending) {
  const response = await new Promise((resolve) => sending.once('response', resolve));
  const body = JSON.parse(await text(response));
  sending.destroy();
  return { status: response.statusCode, code: body.code, detail: body.detail };
}

describe.each([
  ['POST', '/escalations', limits.jsonBytes],
  ['POST', '/documents', limits.jsonBytes],
  ['PUT', '/documents/page/file', limits.fileBytes],
])('%s %s', (method, route, limit) => {
  const refusal = {
    status: 413,
    code: 'too_large',
    detail: expect.stringContaining(`${limit / MEGABYTE} MB`),
  };

  test('refuses a declared size before its body has come', async () => {
    const sending = open(method, route, 4096 * MEGABYTE);
    sending.write('{');
    expect(await answerTo(sending)).toEqual(refusal);
  });

  test('refuses an undeclared size at the limit, without waiting for its end', async () => {
    const sending = open(method, route);
    sending.write(Buffer.alloc(limit + 1, ' '));
    expect(await answerTo(sending)).toEqual(refusal);
  });
});

const many = (amount: number, make) => Array.from({ length: amount }, (_, n) => make(n));
const fields = many(limits.fieldsPerDocument + 1, (n) => ({ name: `f${n}`, value: 'v' }));
const messages = many(limits.messagesPerTranscript + 1, () => ({ role: 'user', content: 'Hi' }));

test.each(
  [
    ['nesting', '/cases/c/facts', '['.repeat(5_000_000), '32'],
    ['a batch', '/documents', JSON.stringify({ documents: extractions(1001, 'bill') }), '1,?000'],
    ['a batch of millions', '/documents', `{"documents":[${'{},'.repeat(3_000_000)}{}]}`, '1,?000'],
    [
      'fields',
      '/documents',
      JSON.stringify({ documents: [extraction('wide', 'bill', { fields })] }),
      '2,?000',
    ],
    [
      'millions of fields',
      '/documents',
      `{"documents":[{"id":"a","documentType":"b","fields":[${'{},'.repeat(3_000_000)}{}]}]}`,
      '2,?000',
    ],
    ['a transcript', '/cases/c/messages', JSON.stringify({ items: messages }), '5,?000'],
    [
      'millions of messages',
      '/cases/c/messages',
      `{"items":[${'{},'.repeat(3_000_000)}{}]}`,
      '5,?000',
    ],
  ].map(([name, route, body, limit]) => ({ name, route, body, limit })),
)(
  'refuses $name past the limit, with and without Content-Length',
  async ({ route, body, limit }) => {
    for (const length of [body.length, undefined]) {
      const sending = open('POST', route, length);
      sending.write(body);
      const [response] = await once(sending.end(), 'response');
      expect(await text(response)).toMatch(new RegExp(limit));
      expect(response.statusCode).toBeLessThan(500);
    }
    const { db } = desk.context();
    expect([await db.document.count(), await db.message.count()]).toEqual([1, 0]);
  },
);

test('refuses a page of more than 200', async () => {
  const { status, body } = await agent.get('/escalations?limit=201');
  expect([status, body.errors[0].pointer]).toEqual([422, '/limit']);
});

describe('an import', () => {
  async function importing(name: string, write) {
    const folder = await temporaryFolder();
    onTestFinished(() => removeFolder(folder));
    const file = path.join(folder, name);
    await write(file);
    const { code, stdout, stderr } = await desk.cli(['import', file, '--type', 'bill']);
    expect(code).toBe(1);
    return stdout + stderr;
  }

  test('refuses a file past 2 GB', async () => {
    const write = (file) => (
      writeFileSync(file, 'id,total\na,1\n'),
      truncate(file, limits.importBytes + 1)
    );
    expect(await importing('huge.csv', write)).toMatch(/2 GB|2,?048 MB/);
  });

  /** Four megabytes that really unpack to 3,900. */
  async function bomb(declaredBytes: number): Promise<Uint8Array> {
    const block = deflateRawSync(Buffer.alloc(MEGABYTE, ' '), {
      finishFlush: constants.Z_FULL_FLUSH,
    });
    const packed = Buffer.concat([...many(3900, () => block), deflateRawSync('')]);
    const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
    const book = new ZipReader(new BlobReader(await xlsx([{ rows: [['id']] }])), {
      useWebWorkers: false,
    });
    for (const entry of await book.getEntries()) {
      const asItIs = {
        passThrough: true,
        compressionMethod: 8,
        uncompressedSize: declaredBytes,
        signature: crc32(''),
      };
      if (/0\.xml$/.test(entry.filename))
        await zip.add(entry.filename, new Uint8ArrayReader(packed), asItIs);
      else
        await zip.add(
          entry.filename,
          new Uint8ArrayReader(await entry.getData(new Uint8ArrayWriter())),
        );
    }
    return zip.close();
  }

  test.each([
    [3900 * MEGABYTE, 'unpacks to'],
    [1000, 'damaged'],
  ])(
    'refuses a spreadsheet that unpacks to a huge size and declares %i bytes',
    async (bytes, words) => {
      expect(
        await importing('bomb.xlsx', async (file) => writeFileSync(file, await bomb(bytes))),
      ).toContain(words);
    },
  );
});

test.each([undefined, 3 * MEGABYTE])(
  'an upload that is broken off stores nothing (declaring %s bytes)',
  async (length) => {
    const broken = async () => {
      const metrics = await (await auditor.fetch('/api/metrics')).text();
      return Number(
        /_count\{route="PUT \/documents\/\{id\}\/file",status="499"\} (\d+)/.exec(metrics)?.[1] ??
          0,
      );
    };
    const auditor = await desk.key('auditor');
    const before = await broken();

    const sending = open('PUT', '/documents/page/file', length);
    await new Promise((resolve) =>
      sending.write(Buffer.concat([pixel, Buffer.alloc(2 * MEGABYTE)]), resolve),
    );
    await ok(agent.get('/me'));
    sending.destroy();

    await expect.poll(broken).toBe(before + 1);
    expect((await agent.get('/documents/page/file')).status).toBe(404);
    expect(await desk.context().db.fileChunk.count()).toBe(0);
  },
);

test.skipIf(!testDatabaseUrl)(
  'a connection that drops in the middle of a write gives a 503, and leaves nothing',
  async () => {
    const write = () =>
      agent.post(
        '/escalations',
        { case: 'dropped', trigger: 'no_progress' },
        { 'idempotency-key': 'dropped' },
      );
    const reply = await withClient(desk.env.DATABASE_URL, async (client) => {
      // The log's head is locked last, so the write has done all else when it waits here.
      await client.query('BEGIN; SELECT FROM "EventHead" FOR UPDATE');
      const writing = write();
      const dropWaiting = async () =>
        (
          await client.query(
            'SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))',
          )
        ).rowCount;
      await expect.poll(dropWaiting).toBe(1);
      return writing;
    });

    expect(reply).toMatchObject({
      status: 503,
      body: { detail: expect.stringContaining('database does not answer') },
    });
    expect(reply.headers.get('retry-after')).toBe('2');
    expect((await agent.get('/cases/dropped')).status).toBe(404);
    expect((await write()).status).toBe(201);
  },
);

import { generateKeyPairSync } from 'node:crypto';
import { Readable } from 'node:stream';
import { beforeAll, describe, expect, test } from 'vitest';
import { verifyDesk } from '@/lib/audit/verify-desk';
import { verifyExport } from '@/lib/audit/verify-export';
import { rehearse } from '@/lib/events/transact';
import { declareCutover, Move, ok } from '../fixtures/migration';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
let auditor, move, head;

beforeAll(async () => {
  move = await Move.ready(await declareCutover(desk));
  await move.check();
  await Move.ready(move.team, []);
  auditor = await desk.person('auditor', { name: '=Audrey' });
  ({ head } = await verifyDesk(desk.context().db, {}));
});

describe('the live log', () => {
  const verifyAfter = (statements: string[], known = {}) =>
    rehearse(desk.context(), async ({ db }) => {
      for (const statement of statements) await db.$executeRawUnsafe(statement);
      return verifyDesk(db, known);
    });
  const payloadOf = (sequence: number) =>
    `id = (SELECT "payloadId" FROM "Event" WHERE sequence = ${sequence})`;
  const renumber = (from: number, to: number) =>
    `UPDATE "Event" SET sequence = ${to} WHERE sequence = ${from}`;

  test('verifies as it is', async () => {
    expect(await verifyAfter([], { earlierHead: head })).toEqual({
      events: head.sequence,
      erased: 0,
      receipts: 2,
      head,
    });
  });

  test.each([
    ['event 5 was edited', [`UPDATE "Event" SET "actorId" = 'someone' WHERE sequence = 5`]],
    ['event 5 was edited', [`UPDATE "Event" SET at = at + interval '1 ms' WHERE sequence = 5`]],
    [
      'the text of event 5 was edited',
      [`UPDATE "Payload" SET text = text || ' ' WHERE ${payloadOf(5)}`],
    ],
    [
      'removed without an erasure, at or after event 5',
      [`UPDATE "Payload" SET text = NULL, "erasedAt" = now() WHERE ${payloadOf(5)}`],
    ],
    ['event 1 is missing', ['DELETE FROM "Event" WHERE sequence = 1']],
    ['event 5 is missing', ['DELETE FROM "Event" WHERE sequence = 5']],
    ['event 5 was edited or moved', [renumber(5, 999), renumber(6, 5), renumber(999, 6)]],
    ['it should end with event', ['DELETE FROM "Event" WHERE sequence > 20']],
    ['was added past its head', ['DELETE FROM "EventHead"']],
    [
      'saved inputs',
      [`UPDATE "Payload" SET text = '{}' WHERE id IN (SELECT "payloadId" FROM "GateDecision")`],
    ],
    ['another key signed it', [`UPDATE "Receipt" SET message = message || ' '`]],
    ['not the one that was signed', [`UPDATE "RecordVersion" SET content = '{"difference":"9"}'`]],
    [
      'another record or signer',
      [`UPDATE "Receipt" SET "signerId" = (SELECT id FROM "Person" WHERE name = '=Audrey')`],
    ],
  ])('says "%s"', async (words, statements) => {
    await expect(verifyAfter(statements)).rejects.toThrow(words);
  });

  test('shows a neatly cut-off end only beside an earlier head', async () => {
    const cut = [
      'DELETE FROM "Event" WHERE sequence > 20',
      'UPDATE "EventHead" SET (sequence, hash) = (SELECT sequence, hash FROM "Event" WHERE sequence = 20)',
    ];
    expect((await verifyAfter(cut)).events).toBe(20);
    await expect(verifyAfter(cut, { earlierHead: head })).rejects.toThrow(
      `cut off. It once reached event ${head.sequence}, and now ends at 20`,
    );
    await expect(verifyAfter([], { earlierHead: { ...head, sequence: 7 } })).rejects.toThrow(
      'rewritten at or before event 7',
    );
  });
});

describe('an export', () => {
  const download = async (query = '', by = auditor) =>
    (await ok(by.get(`/exports/events.jsonl?${query}`))).trimEnd().split('\n');
  const verify = (lines: string[], known = {}) => verifyExport(Readable.from(lines), known);

  test('verifies whole, also with the line ends of Windows', async () => {
    const lines = (await download()).map((line) => `${line}\r`);
    expect(await verify(lines, { earlierHead: head })).toMatchObject({
      header: { whole: true },
      receipts: 2,
      head,
    });
  });

  test('takes the filters of the log, and still verifies', async () => {
    const lines = await download(`case=${move.case}&type=receipt,gate`);
    expect(lines.slice(1, -1).map((line) => JSON.parse(line).type)).toEqual([
      'receipt.signed',
      'receipt.signed',
      'gate.decided',
    ]);
    expect(await verify(lines)).toMatchObject({
      header: { whole: false, filters: { case: move.case } },
      events: 3,
    });
    await expect(verify(lines.toSpliced(2, 1))).rejects.toThrow('a line was edited or removed');
  });

  test.each([
    [
      'the text of event 3 was edited',
      (lines) => lines.with(3, lines[3].replace('actorName', 'actorname')),
    ],
    ['event 3 is missing', (lines) => lines.toSpliced(3, 1)],
    ['event 3 is missing or out of order', (lines) => lines.with(3, lines[4]).with(4, lines[3])],
    ['the file was cut off', (lines) => lines.slice(0, -2)],
    ['is damaged or cut off', (lines) => [...lines.slice(0, 9), lines[9].slice(0, 50)]],
    ['is missing', (lines) => lines.toSpliced(-2, 1)],
  ])('says "%s"', async (words, damage) => {
    await expect(verify(damage(await download()))).rejects.toThrow(words);
  });

  test('does not verify under another desk’s key', async () => {
    const publicKeys = [
      generateKeyPairSync('ed25519').publicKey.export({ type: 'spki', format: 'pem' }),
    ];
    await expect(verify(await download('type=gate'), { publicKeys })).rejects.toThrow(
      'another desk signed it',
    );
  });

  test('is a spreadsheet too, in which a name stays text', async () => {
    const rows = (await ok(auditor.get(`/exports/events.csv?actor=${auditor.id}`)))
      .trimEnd()
      .split('\r\n');
    expect(rows).toEqual([
      expect.stringContaining('sequence,at,type,actor'),
      expect.stringMatching(/,person.signed_in,'=Audrey,person,.*,'=Audrey signed in,/),
    ]);
  });
});

import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { pixel } from '@/e2e/fixtures/documents';
import { sha256 } from '@/lib/core/digest';
import type { NamedDocument } from '@/lib/documents/names-schema';
import { dryRun } from '../destination';
import { planImport } from '../plan-import';
import { runImport } from '../run-import';
import { joinPages } from './join-pages';

type Files = Record<string, unknown>;

const PAGE = new Uint8Array(pixel);
const PDF = '%PDF-1.4\n';
const ids = (...given: string[]): object[] => given.map((id) => ({ id, total: 1 }));
const pages = (...names: string[]): Files =>
  Object.fromEntries(names.map((name) => [name, /pdf$/i.test(name) ? PDF : PAGE]));

/** "id ← files" for each page or text that a document gets, and "file: reason" for the others. */
async function match(given: Files, stored: NamedDocument[] = []): Promise<string[]> {
  const files = Object.entries(given).map(([name, content]) => {
    const isRaw = content === PAGE || typeof content === 'string';
    return new File([isRaw ? (content as BlobPart) : JSON.stringify(content)], name);
  });
  const destination = dryRun({ findByName: async () => stored });

  const lines: string[] = [];
  for await (const outcome of runImport(await planImport(files), destination, { type: 'slip' })) {
    if (outcome.kind === 'page') lines.push(`${outcome.id} ← ${outcome.file}`);
    if (outcome.kind === 'refused') lines.push(`${outcome.file}: ${outcome.detail}`);
    if (outcome.kind === 'document' && outcome.document.sourceText) {
      lines.push(`${outcome.document.id} ← "${outcome.document.sourceText}"`);
    }
  }
  return lines;
}

const starting = (lines: string[]): unknown[] =>
  lines.map((line) => expect.toSatisfy((found: string) => found.startsWith(line), line));

test.each<[string, Files, string[]]>([
  ['its id', { 'a.json': ids('Inv-1'), ...pages('x/INV-1.PNG') }, ['Inv-1 ← x/INV-1.PNG']],
  ['an id with dots', { 'a.json': ids('1.2', '1'), ...pages('1.2.png') }, ['1.2 ← 1.2.png']],
  ['an accent', { 'a.json': ids('Café'), ...pages('cafe\u0301.png') }, ['Café ← cafe']],
  [
    'its fileName',
    { 'a.json': { id: 'x', fileName: 'C:\\in\\s.pdf', fields: [] }, ...pages('s.pdf') },
    ['x ← s.pdf'],
  ],
  ['the data file', { 'inv.json': ids('x', 'y'), ...pages('inv.png') }, ['x ← inv', 'y ← inv']],
  [
    'the extension in the name of the data file',
    { 'inv.pdf.json': ids('x'), ...pages('inv.png', 'inv.pdf') },
    ['x ← inv.pdf', 'inv.png: No document'],
  ],
  [
    'the name of the data file without what its tool added',
    { 'a-0.json': ids('x'), 'b.pdf.ocr.json': ids('y'), ...pages('a.pdf', 'b.pdf') },
    ['x ← a.pdf', 'y ← b.pdf'],
  ],
  [
    'the folder, where data files have one name',
    { 'a/out.json': ids('x'), 'b/out.json': ids('y'), ...pages('b/out.png') },
    ['y ← b/out.png'],
  ],
  [
    'page numbers',
    { 'a.json': ids('x'), ...pages('x-page-3.png', 'x_p2.png', 'x.png') },
    ['x ← x.png, x_p2.png, x-page-3.png'],
  ],
  [
    'the very id, before one that is alike',
    { 'a.json': ids('X', 'x', 's', 's_p2'), ...pages('x.png', 's.png', 's_p2.png') },
    ['x ← x.png', 's ← s.png', 's_p2 ← s_p2.png'],
  ],
  ['a text', { 'a.json': ids('x'), 'X.txt': '\uFEFFTotal, 1' }, ['x ← "Total, 1"']],
])('a page is matched by %s', async (_, files, expected) => {
  expect(await match(files)).toEqual(starting(expected));
});

test.each<[string, Files, string[]]>([
  ['no document', { 'a.json': ids('x'), ...pages('x-2.png') }, ['x-2.png: No document']],
  [
    'two files for one document',
    { 'a.json': ids('x'), ...pages('x.png', 'x.pdf') },
    ['x.png: Both', 'x.pdf: Both'],
  ],
  [
    'two documents for one file',
    { 'a.json': ids('Ab', 'aB'), ...pages('ab.png') },
    ['ab.png: Its name fits "Ab" and "aB"'],
  ],
  [
    'a missing page',
    { 'a.json': ids('x'), ...pages('x_p1.png', 'x_p3.png') },
    ['x_p1.png: Page 2 of "x" is missing', 'x_p3.png: Page 2'],
  ],
  [
    'the same document in two files',
    { 'a.json': ids('x'), 'b.json': ids('x'), ...pages('a.png', 'b.png') },
    ['b.png: It is for "x", which already has', 'x ← a.png'],
  ],
  ['a stray text', { 'a.json': ids('x'), 'notes.txt': 'a,b\n1,2' }, ['notes.txt: No document']],
])('nothing is guessed with %s', async (_, files, expected) => {
  expect(await match(files)).toEqual(starting(expected));
});

const stored = (id: string, origin: string, fileDigest: string | null = null): NamedDocument => ({
  id,
  origin,
  fileDigest,
});
const derived = '0123456789abcdef';

test.each<[NamedDocument[], string[]]>([
  [[stored('INV', 'all.csv', 'other')], ['INV ← inv.png']],
  [[stored('x', 'inv.json', sha256(PAGE))], ['x ← inv.png']],
  [[1, 2].map((n) => stored(`${derived}-${n}`, 'inv.json')), [`${derived}-1 ←`, `${derived}-2 ←`]],
  [[stored('x', 'inv.json'), stored('y', 'inv.json')], ['inv.png: Its name fits "x" and "y"']],
  [[stored('x', 'inv.json', 'other')], ['inv.png: "x" has another page']],
])('a page on its own, with %j there already', async (documents, expected) => {
  expect(await match(pages('inv.png'), documents)).toEqual(starting(expected));
});

test('several images become one PDF that tells no time, and one stays an image', async () => {
  const image = new Blob([PAGE]);
  expect(await joinPages([image])).toEqual(PAGE);

  const joined = await joinPages([image, image]);
  const pdf = await PDFDocument.load(joined, { updateMetadata: false });
  expect([pdf.getPageCount(), pdf.getCreationDate()]).toEqual([2, undefined]);
  expect(await joinPages([image, image])).toEqual(joined);

  await expect(joinPages([image, new Blob([PDF])])).rejects.toThrow('Page 2 is no PNG or JPEG');
  await expect(joinPages([image.slice(0, 45), image])).rejects.toThrow('Page 1 is cut off');
});

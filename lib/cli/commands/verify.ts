import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Command, InvalidArgumentError } from 'commander';
import type { Head, Known } from '@/lib/audit/chain-check';
import { LOG_FORMAT } from '@/lib/audit/schema';
import { verifyDesk } from '@/lib/audit/verify-desk';
import { verifyExport } from '@/lib/audit/verify-export';
import { parseJson } from '@/lib/core/parse-json';
import { readLines } from '@/lib/core/read-lines';
import { savedReceipt, verifyReceipt } from '@/lib/records/verify-receipt';
import { readSettings } from '../settings';
import { describeHead, describeLog, describeReceipt } from '../verify/describe';
import { deskKeys, readKeys, readText } from '../verify/keys';
import { readBackedUpDesk, readLiveDesk } from '../verify/stored-desk';

interface Options {
  key?: string;
  head?: Head;
}

export function verifyCommand(): Command {
  return new Command('verify')
    .description('check the event chain and the receipts, live or in a file')
    .argument(
      '[file]',
      'an export of the log, a backup or a receipt (default: this machine’s desk)',
    )
    .option('--key <file>', 'the saved answer of /api/v1/receipt-keys, or a key in PEM')
    .option(
      '--head <sequence:hash>',
      'a head that was printed earlier, which must still be there',
      parseHead,
    )
    .action(async (file: string | undefined, options: Options) => {
      const lines = await (file === undefined ? ofDesk(options) : ofFile(file, options));
      console.log(lines.join('\n'));
    });
}

function parseHead(value: string): Head {
  const [, sequence, hash] = /^(\d{1,15}):([\da-f]{64})$/.exec(value.trim().toLowerCase()) ?? [];
  if (hash) return { sequence: Number(sequence), hash };
  throw new InvalidArgumentError(
    'Give it as verify or backup printed it: a number, a colon and 64 characters.',
  );
}

async function toKnown({ key, head }: Options): Promise<Known> {
  return { publicKeys: key ? await readKeys(key) : undefined, earlierHead: head };
}

async function ofDesk(options: Options): Promise<string[]> {
  const known = await toKnown(options);
  const verified = await readLiveDesk((db) => verifyDesk(db, known));
  const { storage } = readSettings(process.env);
  const where =
    storage.kind === 'embedded' ? `the desk in ${storage.folder}` : 'the desk at DATABASE_URL';
  return [describeLog('The log', verified), `It is that of ${where}.`, describeHead(verified)];
}

async function ofFile(file: string, options: Options): Promise<string[]> {
  const start = await buffer(createReadStream(file, { end: 99 })).catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw new Error(`Cannot read ${file} (${code}).`);
    },
  );
  const isGzip = start[0] === 0x1f && start[1] === 0x8b;
  if (isGzip) return ofBackup(file, await toKnown(options));
  return start.includes(LOG_FORMAT)
    ? ofExport(file, await toKnown(options))
    : ofReceipt(file, options);
}

async function ofBackup(file: string, known: Known): Promise<string[]> {
  const verified = await readBackedUpDesk(file, (db) => verifyDesk(db, known));
  return [describeLog('The backup restores, and its log', verified), describeHead(verified)];
}

async function ofExport(file: string, known: Known): Promise<string[]> {
  const verified = await verifyExport(readLines(createReadStream(file)), known);
  const { whole, filters } = verified.header;
  return [
    describeLog('The export', verified),
    whole
      ? describeHead(verified)
      : `It is a part of the log: what its reader may see, under the filters ${JSON.stringify(filters)}.`,
    known.publicKeys
      ? 'It is signed by the key that you gave.'
      : 'Its signatures were checked with the keys that it brings. To know that they are the desk’s, give --key.',
  ];
}

async function ofReceipt(file: string, { key, head }: Options): Promise<string[]> {
  const text = await readText(file);
  const receipt = /^\s*\{/.test(text) ? savedReceipt.safeParse(parseJson(text)).data : undefined;
  if (!receipt)
    throw new Error(`${file} is not a receipt, a backup or an export of the log in JSON Lines.`);
  if (head) throw new Error('A receipt has no head. Leave out --head.');
  return [describeReceipt(verifyReceipt(receipt, await (key ? readKeys(key) : deskKeys())))];
}

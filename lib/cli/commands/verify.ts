import { createPublicKey } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { Command } from 'commander';
import { z } from 'zod';
import { parseJson } from '@/lib/core/parse-json';
import { savedReceipt, type VerifiedReceipt, verifyReceipt } from '@/lib/records/verify-receipt';
import { readSettings } from '../settings';
import { withDesk } from '../with-desk';

const keyList = z.object({ items: z.array(z.object({ publicKey: z.string() })) });

export function verifyCommand(): Command {
  return new Command('verify')
    .description('check a downloaded receipt, offline')
    .argument('<file>', 'the receipt')
    .option(
      '--key <file>',
      "the saved answer of /api/v1/receipt-keys, or a key in PEM (default: this machine's desk)",
    )
    .action(async (file: string, { key }: { key?: string }) => {
      const receipt = savedReceipt.safeParse(parseJson(await readText(file))).data;
      if (!receipt) throw new Error(`${file} is not a receipt. Download one from its page.`);

      const keys = key ? await readKeys(key) : await deskKeys();
      console.log(describe(verifyReceipt(receipt, keys)));
    });
}

async function readText(file: string): Promise<string> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read ${file} (${code}).`);
  });
  return new TextDecoder().decode(bytes);
}

async function readKeys(file: string): Promise<string[]> {
  const text = (await readText(file)).trim();
  try {
    const keys = text.startsWith('{')
      ? keyList.parse(parseJson(text)).items.map(({ publicKey }) => publicKey)
      : [text];
    for (const key of keys) createPublicKey(key);
    return keys;
  } catch {
    throw new Error(`${file} holds no public key. Save the answer of /api/v1/receipt-keys.`);
  }
}

/** A key inside the receipt would prove nothing, so there is none. */
async function deskKeys(): Promise<string[]> {
  const { storage } = readSettings(process.env);
  if (storage.kind === 'embedded' && !existsSync(storage.folder)) {
    throw new Error(
      'There is no desk here. Save its /api/v1/receipt-keys, and pass that as --key.',
    );
  }
  const keys = await withDesk(({ db }) => db.receiptKey.findMany());
  return keys.map(({ publicKey }) => publicKey);
}

/** People's words are quoted as JSON, so that they cannot pass for a line of their own. */
function describe({ words, record, ...signed }: VerifiedReceipt): string {
  const quote = JSON.stringify;
  const rows = [
    ['Signed at', signed.signedAt],
    ['Key', signed.keyId],
    ...(words
      ? [
          ['Signer', quote(`${words.signer.name} <${words.signer.email}>`)],
          ['Statement', quote(words.statement)],
          ['Source', quote(words.source)],
          ['Case', quote(words.case)],
          ['Scope', words.scope === null ? 'the whole case' : quote(words.scope)],
        ]
      : [['Names', 'erased']]),
    ['Version', `${signed.version}${record ? `, ${record.state}` : ''}`],
    ['Digest', signed.digest],
    ...(record?.attachments ?? []).map(({ name, digest }) => [
      'Attachment',
      `${quote(name)} ${quote(digest)}`,
    ]),
  ];
  return [
    `Receipt ${signed.id} verifies.`,
    ...rows.map(([label = '', value]) => `  ${label.padEnd(11)}${value}`),
    'Only the desk can tell whether it has since been revoked or superseded.',
  ].join('\n');
}

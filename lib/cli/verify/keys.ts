import { createPublicKey } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { parseJson } from '@/lib/core/parse-json';
import { hasEmbeddedDatabase } from '@/lib/db/embedded-copy';
import { readSettings } from '../settings';
import { withDesk } from '../with-desk';

const keyList = z.object({ items: z.array(z.object({ publicKey: z.string() })) });

export async function readText(file: string): Promise<string> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read ${file} (${code}).`);
  });
  return new TextDecoder().decode(bytes);
}

export async function readKeys(file: string): Promise<string[]> {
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
export async function deskKeys(): Promise<string[]> {
  const { storage } = readSettings(process.env);
  if (storage.kind === 'embedded' && !hasEmbeddedDatabase(storage.folder)) {
    throw new Error(
      'There is no desk here. Save its /api/v1/receipt-keys, and pass that as --key.',
    );
  }
  const keys = await withDesk(({ db }) => db.receiptKey.findMany());
  return keys.map(({ publicKey }) => publicKey);
}

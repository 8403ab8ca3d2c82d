import { createPrivateKey, createPublicKey, generateKeyPairSync, sign } from 'node:crypto';
import { deskKey } from '@/lib/core/desk-key';
import { sha256 } from '@/lib/core/digest';
import { type Context, operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';

export interface SigningKey {
  id: string;
  /** In base64. */
  sign(message: string): string;
}

export const listReceiptKeys = operation('public', async ({ db }, query: PageQuery) => {
  const { toPage, ...window } = keyset('createdAt', 'desc', query);
  const page = toPage(await db.receiptKey.findMany(window));
  return { ...page, items: page.items.map((key) => ({ ...key, algorithm: 'Ed25519' as const })) };
});

/** The desk's key for receipts. Its public half is published from its first use. */
export async function signingKey(ctx: Context): Promise<SigningKey> {
  const privateKey = createPrivateKey(await deskKey(ctx, 'receipts', generate));
  const publicKey = createPublicKey(privateKey).export({ type: 'spki', format: 'pem' }).toString();
  const id = `rkey_${sha256(publicKey).slice(0, 24)}`;
  await ctx.db.receiptKey.createMany({
    data: [{ id, publicKey, createdAt: ctx.now }],
    skipDuplicates: true,
  });
  return { id, sign: (message) => sign(null, Buffer.from(message), privateKey).toString('base64') };
}

function generate(): string {
  const { privateKey } = generateKeyPairSync('ed25519');
  return privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
}

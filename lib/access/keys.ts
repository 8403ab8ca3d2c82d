import { sha256 } from '@/lib/core/digest';
import { invalid, notFound } from '@/lib/core/error';
import { newId, newToken } from '@/lib/core/ids';
import { operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import { transact } from '@/lib/events/transact';
import { scopeKindOf, scopeKinds } from './key-scopes';
import type { NewKey } from './schema';

export const createKey = operation('access.manage', async (ctx, input: NewKey) => {
  // A scope that limited nothing would make a key look safer than it is.
  const idle = scopeKinds.find(
    (kind) => input[kind].length > 0 && scopeKindOf[input.role] !== kind,
  );
  if (idle) {
    const detail = `A key with the role ${input.role} is not limited by ${idle}. Leave them out.`;
    throw invalid({ pointer: `/${idle}`, detail });
  }

  const token = `hp_${newToken()}`;
  return transact(ctx, async (tx) => {
    const key = await tx.db.apiKey.create({
      data: {
        ...input,
        id: newId('key'),
        tokenDigest: sha256(token),
        hint: token.slice(0, 9),
        createdAt: tx.now,
      },
    });
    tx.emit({ type: 'key.created', subjectId: key.id, data: key });
    return { key, token };
  });
});

export const revokeKey = operation('access.manage', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    const { count } = await tx.db.apiKey.updateMany({
      where: { id, revokedAt: null },
      data: { revokedAt: tx.now },
    });
    const key = await tx.db.apiKey.findUnique({ where: { id } });
    if (!key) throw notFound('key', id);

    if (count > 0) tx.emit({ type: 'key.revoked', subjectId: id, data: key });
    return key;
  }),
);

export const listKeys = operation('access.read', async ({ db }, query: PageQuery) => {
  const { toPage, ...window } = keyset('createdAt', 'desc', query);
  return toPage(await db.apiKey.findMany(window));
});

import { isDeepStrictEqual } from 'node:util';
import { newId } from '@/lib/core/ids';
import { operation } from '@/lib/core/operation';
import { findDomain, findDomains } from '@/lib/sources/domains';
import type { DomainPolicy } from '@/lib/sources/schema';
import { editPolicy } from './edit-policy';

/** A person who cannot sign yet may be named. The answer's warnings say what they lack. */
export const putDomain = operation('policy.manage', (ctx, input: DomainPolicy & { key: string }) =>
  editPolicy(ctx, input.key, async (tx, key) => {
    const owners = [...new Set(input.owners)];
    const deputies = [...new Set(input.deputies)].filter((email) => !owners.includes(email));
    const after = { owners, deputies };
    const [stored] = await findDomains(tx, [key]);
    const before = stored ? { owners: stored.owners, deputies: stored.deputies } : null;
    if (stored && isDeepStrictEqual(before, after)) return stored;

    const { id } = await tx.db.domain.upsert({
      where: { key },
      create: { id: newId('dom'), key, createdAt: tx.now },
      update: {},
    });
    await tx.db.domainMember.deleteMany({ where: { domainKey: key } });
    await tx.db.domainMember.createMany({
      data: [...owners, ...deputies].map((email, position) => ({
        domainKey: key,
        email,
        position,
        role: position < owners.length ? 'owner' : 'deputy',
      })),
    });

    const type = before ? 'domain.changed' : 'domain.declared';
    tx.emit({ type, subjectId: id, data: { key, before, after } });
    return findDomain(tx, key);
  }),
);

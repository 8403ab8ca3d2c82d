import { refuseIf } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { whyNotOwn } from '@/lib/sources/authority';
import { findSource, toSourceTerms } from '@/lib/sources/contracts';
import { findDomain } from '@/lib/sources/domains';
import { viewSource } from '@/lib/sources/source-view';
import { editPolicy } from './edit-policy';

/** An owner vouches for a draft's contract. It decides nothing until an admin requires it. */
export const promoteSource = operation('sources.promote', (ctx, input: { key: string }) =>
  editPolicy(ctx, input.key, async (tx, key) => {
    const stored = await findSource(tx, key);
    refuseIf(whyNotOwn(tx.actor, await findDomain(tx, stored.domainKey)));
    if (stored.status === 'stable') return viewSource(tx, stored);

    const row = await tx.db.source.update({ where: { key }, data: { status: 'stable' } });
    const data = { key, before: toSourceTerms(stored), after: toSourceTerms(row) };
    tx.emit({ type: 'source.changed', subjectId: row.id, reach: [`source:${key}`], data });
    return viewSource(tx, row);
  }),
);

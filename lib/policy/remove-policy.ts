import { HoldpointError, notFound } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { count, listSome } from '@/lib/core/words';
import { findPolicy, policyOf, relyingOn } from '@/lib/gate/actions';
import { findSource, toSourceTerms } from '@/lib/sources/contracts';
import { findDomain } from '@/lib/sources/domains';
import { editPolicy } from './edit-policy';

// Only what nothing rests on can go, such as a misspelt name. So no history loses its subject, and
// removing and declaring again is no way to loosen a policy unnoticed.

const done = { done: true } as const;

export const removeAction = operation('policy.manage', (ctx, input: { key: string }) =>
  editPolicy(ctx, input.key, async (tx, key) => {
    const { db } = tx;
    const stored = await findPolicy(tx, key);
    if (!stored) throw notFound('action', key);
    requireUnused(key, {
      decision: await db.gateDecision.count({ where: { action: key } }),
      operation: await db.operation.count({ where: { action: key } }),
      'open hold': await db.hold.count({ where: { status: 'open', actions: { has: key } } }),
    });

    await db.requirement.deleteMany({ where: { actionKey: key } });
    const { id } = await db.action.delete({ where: { key } });
    const { key: name, ...before } = policyOf(stored);
    tx.emit({ type: 'action.removed', subjectId: id, data: { key: name, before, after: null } });
    return done;
  }),
);

export const removeSource = operation('policy.manage', (ctx, input: { key: string }) =>
  editPolicy(ctx, input.key, async (tx, key) => {
    const { db } = tx;
    const stored = await findSource(tx, key);
    const where = { sourceKey: key };
    requireUnused(key, {
      action: await db.action.count({ where: relyingOn([key]) }),
      record: await db.recordVersion.count({ where }),
      hold: await db.hold.count({ where }),
      attestation: await db.attestation.count({ where }),
    });

    await db.fetchFailure.deleteMany({ where });
    await db.source.delete({ where: { key } });
    const data = { key, before: toSourceTerms(stored), after: null };
    tx.emit({ type: 'source.removed', subjectId: stored.id, reach: [`source:${key}`], data });
    return done;
  }),
);

export const removeDomain = operation('policy.manage', (ctx, input: { key: string }) =>
  editPolicy(ctx, input.key, async (tx, key) => {
    const { db } = tx;
    const { owners, deputies, answerSeconds } = await findDomain(tx, key);
    const where = { domainKey: key };
    requireUnused(key, {
      source: await db.source.count({ where }),
      action: await db.action.count({ where }),
      hold: await db.hold.count({ where }),
      notice: await db.notice.count({ where }),
      conflict: await db.conflict.count({ where: { domains: { has: key } } }),
    });

    await db.domainMember.deleteMany({ where });
    const { id } = await db.domain.delete({ where: { key } });
    const before = { owners, deputies, answerSeconds };
    tx.emit({ type: 'domain.removed', subjectId: id, data: { key, before, after: null } });
    return done;
  }),
);

function requireUnused(key: string, uses: Record<string, number>): void {
  const found = Object.entries(uses).flatMap(([noun, many]) => (many > 0 ? count(many, noun) : []));
  if (found.length === 0) return;
  throw new HoldpointError(
    'wrong_state',
    `${key} cannot be removed. It is in use by ${listSome(found)}.`,
  );
}

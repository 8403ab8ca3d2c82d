import { findCase, lockCase } from '@/lib/cases/lock-case';
import { recordedKind } from '@/lib/core/actor';
import { invalid } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import type { ClaimView } from './claim-schema';
import { findClaims } from './claim-view';
import { findConflict, findConflictsOn, flagOf, viewConflict } from './conflict-view';
import { echoFinder } from './rules/disputes';
import type { NewFlag } from './schema';
import { claimIdsOf, requireRoom } from './settle-conflicts';
import { domainFinder, extendConflicts, openConflicts, planExtension } from './store-conflict';

/** For claims whose disagreement the server cannot see: statements, other units, other topics. */
export const flagConflict = operation('conflicts.flag', (ctx, input: NewFlag & { key: string }) =>
  transact(ctx, async (tx) => {
    const { id: caseId } = await findCase(tx, input.key);
    await lockCase(tx, caseId);
    const { id, created } = await storeFlag(tx, caseId, input);
    await requireRoom(tx, caseId);
    return { ...(await viewConflict(tx, await findConflict(tx, id))), created };
  }),
);

async function storeFlag(
  tx: Transaction,
  caseId: string,
  { claims: ids, reason }: NewFlag,
): Promise<{ id: string; created: boolean }> {
  const all = await findClaims(tx, { caseId });
  requireAmong(all, ids);
  const rows = await findConflictsOn(tx, caseId);
  const holding = rows.find((row) => {
    const members = claimIdsOf(row);
    return ids.every((id) => members.includes(id));
  });
  if (holding) return { id: holding.id, created: false };

  const author = { kind: recordedKind(tx.actor), name: tx.actor.name };
  const claims = echoFinder(all)(ids);
  const flag = { reason, author, claims: ids };
  const dispute = { claims, domains: domainFinder(all)(claims), flag };
  const narrower = rows.find((row) => flagOf(row)?.claims.every((id) => ids.includes(id)));
  if (narrower) {
    await extendConflicts(tx, [planExtension(narrower, dispute)]);
    return { id: narrower.id, created: false };
  }

  const [id = ''] = await openConflicts(tx, caseId, [dispute]);
  return { id, created: true };
}

function requireAmong(all: ClaimView[], ids: string[]): void {
  const index = ids.findIndex((id) => !all.some((claim) => claim.id === id));
  if (index < 0) return;
  throw invalid({ pointer: `/claims/${index}`, detail: 'This case has no claim with that id.' });
}

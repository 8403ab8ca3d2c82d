import { lockCaseByKey } from '@/lib/cases/lock-case';
import { groupBy } from '@/lib/core/group-by';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import type { ClaimView, NewClaim } from './claim-schema';
import { findConflictsOn, viewConflicts } from './conflict-view';
import { topicKey } from './rules/compare';
import { claimIdsOf, settleConflicts } from './settle-conflicts';
import { storeCitations } from './store-citations';
import { describeUnits, nameSource } from './words';

export const addClaims = operation(
  'cases.report',
  (ctx, { key, items }: { key: string; items: NewClaim[] }) =>
    transact(ctx, async (tx) => {
      const { id: caseId } = await lockCaseByKey(tx, key);
      const { claims, sentIds, addedIds } = await storeCitations(tx, caseId, items);
      if (addedIds.size > 0) {
        const data = { count: addedIds.size };
        tx.emit({ type: 'case.claims_recorded', subjectId: caseId, caseId, data });
        await settleConflicts(tx, caseId, claims);
      }

      const rows = await findConflictsOn(tx, caseId);
      const involved = rows.filter((row) => claimIdsOf(row).some((id) => sentIds.has(id)));
      const byId = new Map(claims.map((claim) => [claim.id, claim]));
      const sent = [...sentIds].flatMap((id) => byId.get(id) ?? []);
      return {
        added: addedIds.size,
        claims: sent,
        conflicts: await viewConflicts(tx, involved),
        warnings: [...missingExcerpts(sent, addedIds), ...mixedUnits(claims, sentIds)],
      };
    }),
);

function missingExcerpts(claims: ClaimView[], addedIds: Set<string>): string[] {
  return claims.flatMap(({ topic, sources }) =>
    sources
      .filter(({ id, excerptCheck }) => addedIds.has(id) && excerptCheck?.found === false)
      .map((source) => `${topic}: The excerpt was not found in the text of ${nameSource(source)}.`),
  );
}

function mixedUnits(all: ClaimView[], sentIds: Set<string>): string[] {
  return groupBy(all, ({ topic }) => topicKey(topic)).flatMap((claims) => {
    const note = claims.some(({ id }) => sentIds.has(id)) && describeUnits(claims);
    return note ? `${claims[0].topic}: ${note}` : [];
  });
}

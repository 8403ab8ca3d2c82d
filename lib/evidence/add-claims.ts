import { lockCaseByKey } from '@/lib/cases/lock-case';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { checkExcerpts } from './check-excerpts';
import type { NewClaim } from './claim-schema';
import { findConflictsOn, viewConflicts } from './conflict-view';
import { claimIdsOf, settleConflicts } from './settle-conflicts';
import { storeCitations } from './store-citations';
import { warningsOn } from './warnings';

export const addClaims = operation(
  'cases.report',
  async (ctx, { key, items }: { key: string; items: NewClaim[] }) => {
    const checked = await checkExcerpts(items);
    return transact(ctx, async (tx) => {
      const { id: caseId } = await lockCaseByKey(tx, key);
      const stored = await storeCitations(tx, caseId, checked);
      const { claims, sentIds, addedIds } = stored;
      if (addedIds.size > 0) {
        const data = { count: addedIds.size };
        tx.emit({ type: 'case.claims_recorded', subjectId: caseId, caseId, data });
        await settleConflicts(tx, caseId, claims);
      }

      const rows = await findConflictsOn(tx, caseId);
      const involved = rows.filter((row) => claimIdsOf(row).some((id) => sentIds.has(id)));
      const byId = new Map(claims.map((claim) => [claim.id, claim]));
      return {
        added: addedIds.size,
        claims: [...sentIds].flatMap((id) => byId.get(id) ?? []),
        conflicts: await viewConflicts(tx, involved),
        warnings: warningsOn(stored),
      };
    });
  },
);

import { lockCaseByKey } from '@/lib/cases/lock-case';
import { newId } from '@/lib/core/ids';
import { type Context, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import type { NewCost, Period, Scorecard } from './schema';

export const reportCost = operation(
  'cases.report',
  (ctx, { key, ...cost }: NewCost & { key: string }) =>
    transact(ctx, async (tx) => {
      const { id: caseId } = await lockCaseByKey(tx, key);
      const { amount, currency } = cost;
      await tx.db.cost.create({
        data: { id: newId('cost'), caseId, amount, currency, reportedAt: tx.now },
      });
      tx.emit({ type: 'case.cost_reported', subjectId: caseId, caseId, data: cost });
      return { done: true as const };
    }),
);

/** What was spent on cases that were not accepted is borne by those that were. */
export function measureCosts({ db }: Context, { from, to }: Period): Promise<Scorecard['costs']> {
  return db.$queryRaw`
    WITH spent AS (
      SELECT "caseId" AS id, currency, sum(amount::numeric) AS amount FROM "Cost"
      WHERE "reportedAt" >= ${from} AND "reportedAt" < ${to} GROUP BY 1, 2
    ), totals AS (
      SELECT currency, sum(amount) AS total, count(*) AS cases, count(*) FILTER (WHERE
        NOT EXISTS (SELECT FROM "Escalation" WHERE "activeCaseId" = spent.id)
        AND NOT EXISTS (SELECT FROM "Hold" WHERE "caseId" = spent.id AND status = 'open')
        AND NOT EXISTS (SELECT FROM "Conflict" WHERE "caseId" = spent.id AND status = 'open')
        AND NOT EXISTS (SELECT FROM "Document"
          WHERE "caseId" = spent.id AND status IN ('in_review', 'rejected'))
        AND NOT EXISTS (SELECT FROM "Operation"
          WHERE "caseId" = spent.id AND status IN ('authorized', 'mismatch', 'unauthorized'))
        AND (SELECT status FROM "Proposal" WHERE "caseId" = spent.id
          ORDER BY "createdAt" DESC, id DESC LIMIT 1) IS DISTINCT FROM 'rejected'
      ) AS accepted
      FROM spent GROUP BY currency
    )
    SELECT currency, total::text, cases::int, accepted::int,
      round(total / nullif(accepted, 0), 4)::text AS "perAcceptedCase"
    FROM totals ORDER BY currency`;
}

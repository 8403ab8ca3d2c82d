import { type JsonObject, storedJson } from '@/lib/core/json';
import { toStorable } from '@/lib/core/validate';
import { humanize } from '@/lib/core/words';
import type { Prisma, Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { toSearchText } from './search-text';
import { valuesIn, valuesInMessage } from './searchable-values';

/** Agents' keys search too, so internal notes are never among these. */
const details = {
  id: true,
  key: true,
  customer: true,
  candidates: true,
  facts: { select: { value: true, currency: true } },
  proposals: { select: { action: true, operationId: true, params: true, proposedParams: true } },
  escalations: {
    select: {
      id: true,
      tags: true,
      handoffs: { select: { title: true, summary: true } },
      replies: { select: { text: true } },
    },
  },
} satisfies Prisma.CaseSelect;

/** A case's details are written afresh. Its transcript only grows, so only the new part is read. */
export async function storeSearchTexts(tx: Transaction, caseIds: string[]): Promise<void> {
  if (caseIds.length === 0) return;

  const cases = await tx.db.case.findMany({ where: { id: { in: caseIds } }, select: details });
  const messages = await tx.db.$queryRaw<{ caseId: string; upTo: number; raws: string[] }[]>`
    SELECT "caseId", max(position) + 1 AS "upTo", array_agg(raw) AS raws
    FROM "Message" m
    WHERE "caseId" = ANY(${caseIds}) AND position >=
      (SELECT coalesce(max("upTo"), 0) FROM "SearchText" s WHERE s."caseId" = m."caseId")
    GROUP BY "caseId"`;

  await tx.db.searchText.deleteMany({ where: { caseId: { in: caseIds }, upTo: 0 } });
  await tx.db.searchText.createMany({
    data: [
      ...cases.map((each) => toRow(each.id, 0, valuesInDetails(each))),
      ...messages.map(({ caseId, upTo, raws }) => {
        const values = raws.flatMap((raw) => valuesInMessage(storedJson<JsonObject>(raw)));
        return toRow(caseId, upTo, values);
      }),
    ],
  });
}

function valuesInDetails(row: Prisma.CaseGetPayload<{ select: typeof details }>): string[] {
  const { key, customer, candidates, facts, proposals, escalations } = row;
  const callersJson = [
    customer,
    candidates,
    ...proposals.flatMap(({ params, proposedParams }) => [params, proposedParams]),
  ];
  return valuesIn([
    key,
    callersJson.map((json) => storedJson(json ?? 'null')),
    proposals.map(({ action, operationId }) => [action, humanize(action), operationId]),
    facts.map(({ value, currency }) => [storedJson(value), currency].join(' ')),
    escalations,
  ]);
}

function toRow(caseId: string, upTo: number, values: string[]): Row.SearchText {
  return { caseId, upTo, text: toStorable(toSearchText(values)) };
}

import type { z } from 'zod';
import { recordedKind } from '@/lib/core/actor';
import { type Context, operation } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import type { issue, NewIssue } from './details-schema';
import { lockCaseByKey } from './lock-case';

export const setIssues = operation(
  'cases.record',
  (ctx, input: { key: string; items: NewIssue[] }) =>
    transact(ctx, async (tx) => {
      const { id } = await lockCaseByKey(tx, input.key);
      await storeIssues(tx, id, input.items);
      return { done: true as const };
    }),
);

/** Adds issues to a locked case, or sets their status. */
export async function storeIssues(
  tx: Transaction,
  caseId: string,
  issues: NewIssue[],
): Promise<void> {
  if (issues.length === 0) return;

  const stored = await tx.db.issue.findMany({ where: { caseId } });
  const statuses = new Map(stored.map(({ name, status }) => [name, status]));
  const setter = { setAt: tx.now, authorKind: recordedKind(tx.actor), authorName: tx.actor.name };
  for (const { name, status } of issues) {
    if (statuses.get(name) === status) continue;

    await tx.db.issue.upsert({
      where: { caseId_name: { caseId, name } },
      create: { caseId, name, position: statuses.size, status, ...setter },
      update: { status, ...setter },
    });
    statuses.set(name, status);
    tx.emit({ type: 'case.issue_set', subjectId: caseId, caseId, data: { name, status } });
  }
}

/** The issues that its facts name, in their order, and then those that have no facts. */
export async function readIssues(
  { db }: Context,
  caseId: string,
  facts: { issue: string | null }[],
): Promise<z.input<typeof issue>[]> {
  const rows = await db.issue.findMany({ where: { caseId }, orderBy: { position: 'asc' } });
  const stored = new Map(rows.map((row) => [row.name, row]));
  const names = new Set([...facts.flatMap(({ issue }) => issue ?? []), ...stored.keys()]);

  return [...names].map((name) => {
    const row = stored.get(name);
    if (!row) return { name, status: 'open', setBy: null, setAt: null };
    return { ...row, setBy: { kind: row.authorKind, name: row.authorName } };
  });
}

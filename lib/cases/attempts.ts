import type { z } from 'zod';
import { canonicalDigest } from '@/lib/core/digest';
import { newId } from '@/lib/core/ids';
import { extraMembers, type JsonObject, storedJson } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import type { Transaction } from '@/lib/events/transact';
import { withoutResent } from './count-resent';
import type { FirstRows } from './first-rows';
import { type attempt, type NewAttempt, newAttempt } from './schema';

/** Appends attempts to a locked case. A `history` may repeat what the case already has. */
export async function storeAttempts(
  tx: Transaction,
  caseId: string,
  attempts: NewAttempt[],
  mode: 'additions' | 'history',
  first?: FirstRows,
): Promise<number> {
  if (attempts.length === 0) return 0;

  const stored = first
    ? []
    : await tx.db.attempt.findMany({
        where: { caseId },
        select: { digest: true },
        orderBy: { position: 'asc' },
      });
  const sent = attempts.map((attempt) => ({ attempt, digest: canonicalDigest(attempt) }));
  const fresh = mode === 'history' ? withoutResent(stored, sent) : sent;
  if (fresh.length === 0) return 0;

  const rows = fresh.map(({ attempt, digest }, index) => ({
    id: newId('att'),
    caseId,
    position: stored.length + index,
    outcome: attempt.outcome,
    failure: attempt.failure,
    digest,
    extra: JSON.stringify(extraMembers(newAttempt, attempt)),
    query: JSON.stringify(attempt.query ?? null),
    result: JSON.stringify(attempt.result ?? null),
    alternatives: attempt.alternatives ?? [],
    recordedAt: tx.now,
    authorName: tx.actor.name,
  }));
  if (first) first.add('Attempt', rows);
  else await tx.db.attempt.createMany({ data: rows });
  const data = { count: fresh.length };
  tx.emit({ type: 'case.attempts_reported', subjectId: caseId, caseId, data });
  return fresh.length;
}

export async function readAttempts(
  { db }: Context,
  caseId: string,
): Promise<z.input<typeof attempt>[]> {
  const rows = await db.attempt.findMany({ where: { caseId }, orderBy: { position: 'asc' } });
  return rows.map((row) => ({
    ...row,
    query: storedJson(row.query),
    result: storedJson(row.result),
    extra: storedJson<JsonObject>(row.extra),
  }));
}

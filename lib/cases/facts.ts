import type { z } from 'zod';
import { recordedKind } from '@/lib/core/actor';
import { newId } from '@/lib/core/ids';
import { extraMembers, type JsonObject, storedJson } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { type fact, type Fact, type NewFact, newFact } from './schema';

/** Adds a version for each fact that is new or has changed. The case must be locked. */
export async function storeFacts(
  tx: Transaction,
  caseId: string,
  facts: NewFact[],
): Promise<number> {
  if (facts.length === 0) return 0;

  const stored = await storedFacts(tx, caseId);
  const current = new Map(stored.map((row) => [identity(row), row]));
  const rows: Row.Fact[] = [];
  for (const fact of numberRepeats(facts)) {
    const row = toRow(tx, caseId, fact, stored.length + rows.length);
    const before = current.get(identity(row));
    if (before && saysTheSame(before, row)) continue;

    row.version = (before?.version ?? 0) + 1;
    current.set(identity(row), row);
    rows.push(row);
  }
  if (rows.length === 0) return 0;

  await tx.db.fact.createMany({ data: rows });
  const names = rows.map(({ name }) => name);
  tx.emit({ type: 'case.facts_recorded', subjectId: caseId, caseId, data: { names } });
  return rows.length;
}

/** The latest version of each fact, with its earlier ones, in the order of first mention. */
export async function readFacts(ctx: Context, caseId: string): Promise<z.input<typeof fact>[]> {
  const facts = new Map<string, z.input<typeof fact>>();
  for (const row of await storedFacts(ctx, caseId)) {
    const before = facts.get(identity(row));
    facts.set(identity(row), {
      ...row,
      value: storedJson<Fact['value']>(row.value),
      extra: storedJson<JsonObject>(row.extra),
      issue: row.issue || null,
      author: { kind: row.authorKind, name: row.authorName },
      earlier: before ? [before, ...before.earlier] : [],
    });
  }
  return [...facts.values()];
}

/** Two charges in one request are two facts, not two versions of one. */
function numberRepeats(facts: NewFact[]): NewFact[] {
  const seen = new Map<string, number>();
  return facts.map((fact) => {
    const key = identity({ issue: fact.issue ?? '', name: fact.name });
    const times = (seen.get(key) ?? 0) + 1;
    seen.set(key, times);
    return times === 1 ? fact : { ...fact, name: `${fact.name} (${times})` };
  });
}

function storedFacts({ db }: Context, caseId: string): Promise<Row.Fact[]> {
  return db.fact.findMany({ where: { caseId }, orderBy: { position: 'asc' } });
}

function identity({ issue, name }: Pick<Row.Fact, 'issue' | 'name'>): string {
  return JSON.stringify([issue, name]);
}

function saysTheSame(a: Row.Fact, b: Row.Fact): boolean {
  const said = ['value', 'currency', 'kind', 'source', 'extra'] as const;
  return said.every((column) => a[column] === b[column]);
}

function toRow({ actor, now }: Context, caseId: string, fact: NewFact, position: number): Row.Fact {
  return {
    id: newId('fact'),
    caseId,
    issue: fact.issue ?? '',
    name: fact.name,
    version: 1,
    position,
    kind: fact.kind ?? (fact.currency ? 'money' : 'text'),
    value: JSON.stringify(fact.value),
    currency: fact.currency ?? null,
    source: fact.source ?? null,
    extra: JSON.stringify(extraMembers(newFact, fact)),
    messageId: null,
    observedAt: fact.observedAt ?? now,
    recordedAt: now,
    authorKind: recordedKind(actor),
    authorName: actor.name,
  };
}

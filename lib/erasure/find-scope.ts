import { canonicalDigest } from '@/lib/core/digest';
import { type JsonObject, storedJson } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import { escapeLike } from '@/lib/db/escape-like';
import type { ErasurePreview, ErasureSubject } from './schema';

interface CaseRef {
  id: string;
  key: string;
}

/** What an erasure covers. */
export interface Scope {
  cases: CaseRef[];
  documentIds: string[];
  /** Other cases on which the customer is one of several who match, each with the others. */
  candidateOn: (CaseRef & { others: JsonObject[] })[];
}

export async function findScope(ctx: Context, { kind, name }: ErasureSubject): Promise<Scope> {
  if (kind === 'document') {
    const documents = await ctx.db.document.findMany({
      where: { key: name },
      select: { id: true },
    });
    return { cases: [], documentIds: documents.map(({ id }) => id).sort(), candidateOn: [] };
  }
  const found =
    kind === 'customer'
      ? await findCustomer(ctx, name)
      : {
          cases: await ctx.db.case.findMany({
            where: { key: name },
            select: { id: true, key: true },
          }),
          candidateOn: [],
        };
  return { ...found, documentIds: await documentsOf(ctx, found.cases) };
}

/** With other extractions of the same pages. */
async function documentsOf({ db }: Context, cases: CaseRef[]): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Document"
    WHERE key IN (SELECT key FROM "Document" WHERE "caseId" = ANY(${cases.map(({ id }) => id)}::text[]))
    ORDER BY id`;
  return rows.map(({ id }) => id);
}

type Named = CaseRef & { customer: string | null; candidates: string | null };

/** It reads every case. Erasure is too rare to pay for an index. */
function findNaming({ db }: Context, names: string[]): Promise<Named[]> {
  const inJson = names.map((name) => `%${escapeLike(JSON.stringify(name).slice(1, -1))}%`);
  return db.$queryRaw<Named[]>`
    SELECT id, key, customer, candidates FROM "Case"
    WHERE concat(customer, candidates) ILIKE ANY(${inJson}::text[]) ORDER BY key`;
}

function identityOf({ id, email }: JsonObject): { id: string | null; email: string | null } {
  return {
    id: id == null ? null : String(id),
    email: typeof email === 'string' ? email.trim().toLowerCase() : null,
  };
}

/** One case may name them by id and another by address. An address that goes with another id is shared. */
async function findCustomer(ctx: Context, name: string): Promise<Omit<Scope, 'documentIds'>> {
  const address = name.toLowerCase();
  const named = (await findNaming(ctx, [name]))
    .flatMap(({ customer, candidates }) => [
      storedJson<JsonObject>(customer ?? '{}'),
      ...storedJson<JsonObject[]>(candidates ?? '[]'),
    ])
    .map(identityOf)
    .filter(({ id, email }) => id === name || email === address);
  const ids = new Set(named.flatMap(({ id }) => id || []));
  const emails = new Set(named.flatMap(({ email }) => email || []));
  const rows = await findNaming(ctx, [...ids, ...emails]);

  function isThem(customer: JsonObject): boolean {
    const { id, email } = identityOf(customer);
    return id ? ids.has(id) : emails.has(email ?? '');
  }
  const isTheirs = ({ customer }: Named): boolean =>
    isThem(storedJson<JsonObject>(customer ?? '{}'));
  return {
    cases: rows.filter(isTheirs).map(({ id, key }) => ({ id, key })),
    candidateOn: rows.flatMap((row) => {
      const candidates = storedJson<JsonObject[]>(row.candidates ?? '[]');
      if (isTheirs(row) || !candidates.some(isThem)) return [];
      return { id: row.id, key: row.key, others: candidates.filter((each) => !isThem(each)) };
    }),
  };
}

export async function countUnfinished(
  { db }: Context,
  { cases, documentIds }: Scope,
): Promise<ErasurePreview['unfinished']> {
  const ids = cases.map(({ id }) => id);
  const [counts] = await db.$queryRaw<[ErasurePreview['unfinished']]>`
    SELECT (SELECT count(*)::int FROM "Escalation" WHERE "activeCaseId" = ANY(${ids}::text[])) AS escalations,
      (SELECT count(*)::int FROM "Hold" WHERE "caseId" = ANY(${ids}::text[]) AND status = 'open') AS holds,
      (SELECT count(*)::int FROM "Conflict" WHERE "caseId" = ANY(${ids}::text[]) AND status = 'open') AS conflicts,
      (SELECT count(*)::int FROM "Document" WHERE id = ANY(${documentIds}::text[]) AND status = 'in_review') AS reviews`;
  return counts;
}

export function digestOf(
  { cases, documentIds }: Scope,
  unfinished: ErasurePreview['unfinished'],
): string {
  return canonicalDigest({ cases, documentIds, unfinished });
}

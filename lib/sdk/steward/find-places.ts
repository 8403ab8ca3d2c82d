import { groupBy } from '@/lib/core/group-by';
import type { Holdpoint } from '../client';
import type { Place } from './weigh-record';

export interface Watch {
  source: string;
  /** A source whose record lists the scopes in `content.scopes`, as in an action's policy. */
  scopesFrom?: string;
}

/** As the gate does: the listed scopes, and any that the source has a record for. Otherwise the whole case. */
export async function findPlaces(
  desk: Holdpoint,
  caseKey: string,
  { source, scopesFrom }: Watch,
  signal?: AbortSignal,
): Promise<Place[]> {
  const stored = await desk.list<Place>('/records', { query: { source, case: caseKey }, signal });
  const listed = scopesFrom
    ? await readScopes(desk, { source: scopesFrom, case: caseKey }, signal)
    : [];
  const scopes = [...listed, ...stored.map(({ scope }) => scope)];
  if (scopes.length === 0) return [{ source, scope: null }];
  return groupBy(scopes, (scope) => scope ?? '').map(([scope]) => ({ source, scope }));
}

async function readScopes(
  desk: Holdpoint,
  list: { source: string; case: string },
  signal?: AbortSignal,
): Promise<string[]> {
  const { usable, freshness, record, advice } = await desk.readRecord(list, { signal });
  if (!usable || freshness !== 'fresh') throw new Error(advice);

  const scopes = record?.content.scopes;
  if (Array.isArray(scopes) && scopes.length > 0) return scopes.map(String);
  throw new Error(`${list.source} lists no scopes.`);
}

import pLimit from 'p-limit';
import type { Context } from '@/lib/core/operation';
import type { Transaction } from '@/lib/events/transact';
import { currentFacts, listedScopes } from '@/lib/sources/current-records';
import {
  type FetchedSource,
  fetchRecord,
  isFetched,
  type Reading,
  unreachable,
} from '@/lib/sources/fetch-record';
import { storeReadings } from '@/lib/sources/store-readings';
import type { ActionPolicy } from './action-schema';
import { type Listing, placeKey, requiredPlaces, sourcesOf } from './checklist';
import { followNewVersions } from './follow-change';

const FETCHES_AT_ONCE = 8;

interface Unread {
  source: FetchedSource;
  scopes: string[];
}

/** Most actions have none, and then one small query spares reading the policy twice. */
export async function hasFetchedSources({ db }: Context, action: string): Promise<boolean> {
  const found = await db.$executeRaw`
    SELECT FROM "Requirement" JOIN "Source" ON key IN ("sourceKey", "scopesFrom")
    WHERE "actionKey" = ${action} AND url IS NOT NULL LIMIT 1`;
  return found > 0;
}

/**
 * Reads every required record of the action's fetched sources, outside any transaction. A list of
 * scopes can require more, so it goes round until nothing is unread.
 */
export async function fetchRequired(
  ctx: Context,
  policy: ActionPolicy | null,
  caseKey: string,
): Promise<Reading[]> {
  const sources = await findFetched(ctx, policy);
  if (!policy || sources.length === 0) return [];

  const found = await ctx.db.case.findUnique({ where: { key: caseKey } });
  const stored = found ? await currentFacts(ctx, found.id) : [];
  const readings: Reading[] = [];
  for (;;) {
    const unread = findUnread(
      policy,
      sources,
      [...stored, ...readings.flatMap(listingOf)],
      readings,
    );
    if (unread.length === 0) return readings;

    const rounds = await Promise.all(unread.map((each) => fetchScopes(ctx, each, caseKey)));
    readings.push(...rounds.flat());
  }
}

/**
 * Keeps the readings in the transaction that decides on them. A record that became required in the
 * meantime was not read, so its stored version must not pass for a fresh one.
 */
export async function storeRequired(
  tx: Transaction,
  caseId: string,
  policy: ActionPolicy | null,
  readings: Reading[],
): Promise<void> {
  const written = await storeReadings(tx, caseId, readings);
  await followNewVersions(tx, caseId, written);

  const sources = await findFetched(tx, policy);
  if (!policy || sources.length === 0) return;

  const fault = unreachable('it became required during the request, so ask again');
  const unread = findUnread(policy, sources, await currentFacts(tx, caseId), readings);
  const missed = unread.flatMap(({ source, scopes }) =>
    scopes.map((scope) => ({ source, scope, fault })),
  );
  await storeReadings(tx, caseId, missed);
}

async function findFetched({ db }: Context, policy: ActionPolicy | null): Promise<FetchedSource[]> {
  if (!policy || policy.requires.length === 0) return [];
  const where = { key: { in: sourcesOf(policy) }, url: { not: null } };
  return (await db.source.findMany({ where })).filter(isFetched);
}

function findUnread(
  policy: ActionPolicy,
  sources: FetchedSource[],
  known: Listing[],
  readings: Reading[],
): Unread[] {
  const read = new Set(
    readings.map(({ source, scope }) => placeKey({ source: source.key, scope })),
  );
  const keys = sources.map(({ key }) => key);
  const places = requiredPlaces(policy, known, keys).filter((place) => !read.has(placeKey(place)));
  return sources
    .map((source) => ({
      source,
      scopes: places.filter((place) => place.source === source.key).map(({ scope }) => scope),
    }))
    .filter(({ scopes }) => scopes.length > 0);
}

function listingOf(reading: Reading): Listing[] {
  if ('fault' in reading) return [];
  const { source, scope, record } = reading;
  return [{ source: source.key, scope, listedScopes: listedScopes(record.content) }];
}

/** After one time-out the rest are given up, so a dead source costs one wait and not one a scope. */
function fetchScopes(
  ctx: Context,
  { source, scopes }: Unread,
  caseKey: string,
): Promise<Reading[]> {
  let timedOut: Reading | undefined;
  return pLimit(FETCHES_AT_ONCE).map(scopes, async (scope) => {
    if (timedOut) return { ...timedOut, scope };

    const reading = await fetchRecord(ctx, source, caseKey, scope);
    if ('fault' in reading && reading.timedOut) timedOut = reading;
    return reading;
  });
}

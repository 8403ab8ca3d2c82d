import { type Actor, systemActor } from '@/lib/core/actor';
import { groupBy } from '@/lib/core/group-by';
import { newId } from '@/lib/core/ids';
import type { Prisma, Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { followOpenedConflicts } from '@/lib/gate/follow-change';
import type { ClaimView } from './claim-schema';
import type { CitationView } from './claim-view';
import { type ConflictRow, flagOf } from './conflict-view';
import { topicKey } from './rules/compare';
import { sidesOf, standingIn } from './rules/sides';
import type { Flag } from './schema';

/** What a conflict should hold now. The case must be locked. */
export interface Dispute {
  claims: ClaimView[];
  domains: string[];
  flag?: Flag;
}

/** The domains named on the topics of some claims, so that leaving one out does not dodge it. */
export function domainFinder(all: ClaimView[]): (claims: ClaimView[]) => string[] {
  const byTopic = new Map<string, Set<string>>();
  for (const { topic, sources } of all) {
    const named = byTopic.get(topicKey(topic)) ?? new Set();
    for (const { domain } of sources) if (domain) named.add(domain);
    byTopic.set(topicKey(topic), named);
  }
  return (claims) => {
    const topics = [...new Set(claims.map(({ topic }) => topicKey(topic)))];
    return [...new Set(topics.flatMap((topic) => [...(byTopic.get(topic) ?? [])]))];
  };
}

/** One request can open hundreds, so they are written together. It returns their ids. */
export async function openConflicts(
  tx: Transaction,
  caseId: string,
  disputes: Dispute[],
): Promise<string[]> {
  if (disputes.length === 0) return [];

  const opened = disputes.map((each) => ({ ...each, id: newId('cfl'), topic: topicOf(each) }));
  await tx.db.conflict.createMany({
    data: opened.map(({ id, topic, domains, flag }) => ({
      id,
      caseId,
      topic,
      domains,
      ruledFor: [],
      status: 'open',
      version: 1,
      flag: flag && JSON.stringify(flag),
      createdAt: tx.now,
      openedAt: tx.now,
    })),
  });
  await tx.db.conflictEntry.createMany({
    data: opened.flatMap(({ id, claims }) =>
      toEntries(
        id,
        1,
        claims.flatMap(({ sources }) => sources),
      ),
    ),
  });
  for (const { id, topic, domains, flag } of opened) {
    const data = { topic, domains, version: 1, flagged: flag !== undefined };
    tx.emit({ type: 'conflict.opened', subjectId: id, caseId, data }, actorOf(tx, flag));
  }
  await followOpenedConflicts(tx, caseId, opened);
  return opened.map(({ id }) => id);
}

/** What a conflict lacks, and what that does to its ruling. */
export interface Extension extends Dispute {
  row: ConflictRow;
  added: CitationView[];
  /** There is new evidence against the latest ruling. */
  disagrees: boolean;
}

export function planExtension(row: ConflictRow, dispute: Dispute): Extension {
  const { claims } = dispute;
  const known = new Set(row.entries.map(({ citationId }) => citationId));
  const added = claims.flatMap(({ sources }) => sources.filter(({ id }) => !known.has(id)));
  const contest = { claims, flag: flagOf(row) };
  const standing = new Set(standingIn(contest, row.rulings[0]?.standingClaimIds ?? []));
  const disagrees = sidesOf(contest).some(
    (side) => !standing.has(side[0].id) && hasNews(side, known),
  );
  return { ...dispute, row, added, disagrees };
}

export async function extendConflicts(tx: Transaction, extensions: Extension[]): Promise<void> {
  const changed = extensions.filter(
    ({ row, added, domains }) =>
      added.length > 0 || (row.status === 'open' && domains.length > row.domains.length),
  );
  if (changed.length === 0) return;

  await tx.db.conflictEntry.createMany({
    data: changed.flatMap(({ row, added }) => toEntries(row.id, row.version + 1, added)),
  });
  for (const alike of groupBy(changed, (each) => JSON.stringify(toUpdate(tx, each)))) {
    const where = { id: { in: alike.map(({ row }) => row.id) } };
    await tx.db.conflict.updateMany({ where, data: toUpdate(tx, alike[0]) });
  }
  for (const extension of changed) {
    const { row, domains, flag } = extension;
    const type = reopens(extension) ? 'conflict.reopened' : 'conflict.changed';
    const data = { topic: row.topic, domains, version: row.version + 1 };
    tx.emit({ type, subjectId: row.id, caseId: row.caseId, data }, actorOf(tx, flag));

    const gained =
      row.status === 'open' ? domains.filter((each) => !row.domains.includes(each)) : [];
    await followOpenedConflicts(tx, row.caseId, [
      { ...row, domains: reopens(extension) ? domains : gained },
    ]);
  }
}

function reopens({ row, disagrees }: Extension): boolean {
  return row.status === 'ruled' && disagrees;
}

function toUpdate(
  { now }: Transaction,
  extension: Extension,
): Prisma.ConflictUpdateManyMutationInput {
  const { domains, flag, disagrees } = extension;
  return {
    version: { increment: 1 },
    domains,
    flag: flag && JSON.stringify(flag),
    ...(disagrees && { ruledFor: [] }),
    ...(reopens(extension) && { status: 'open', openedAt: now }),
  };
}

/** A flagged conflict may span several. */
function topicOf({ claims }: Dispute): string {
  const byTopic = groupBy(claims, ({ topic }) => topicKey(topic));
  return byTopic.map(([{ topic }]) => topic).join(' / ');
}

/** The same passage of the same source, collected again or reworded, is not new evidence. */
function hasNews(side: ClaimView[], known: Set<string>): boolean {
  const sources = side.flatMap((claim) => claim.sources);
  const passageOf = ({ name, url, excerpt, publishedAt }: CitationView): string =>
    JSON.stringify([name, url, excerpt, publishedAt]);
  const seen = new Set(sources.filter(({ id }) => known.has(id)).map(passageOf));
  return sources.some((source) => !seen.has(passageOf(source)));
}

function toEntries(
  conflictId: string,
  version: number,
  sources: CitationView[],
): Row.ConflictEntry[] {
  return sources.map(({ id }) => ({ conflictId, citationId: id, version }));
}

/** The server finds conflicts in its own name, whoever sent the claim. */
function actorOf({ actor }: Transaction, flag: Flag | undefined): Actor {
  return flag ? actor : systemActor;
}

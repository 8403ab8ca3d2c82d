import { type Actor, systemActor } from '@/lib/core/actor';
import { newId } from '@/lib/core/ids';
import { storedJson } from '@/lib/core/json';
import type { Transaction } from '@/lib/events/transact';
import type { ClaimView } from './claim-schema';
import type { CitationView } from './claim-view';
import type { ConflictRow } from './conflict-view';
import { topicKey } from './rules/compare';
import { standingIn } from './rules/sides';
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

export async function openConflict(
  tx: Transaction,
  caseId: string,
  topic: string,
  { claims, domains, flag }: Dispute,
): Promise<string> {
  const id = newId('cfl');
  const entries = claims.flatMap(({ sources }) => toEntries(sources, 1));
  await tx.db.conflict.create({
    data: {
      ...{ id, caseId, topic, domains },
      ruledFor: [],
      status: 'open',
      version: 1,
      flag: flag && JSON.stringify(flag),
      createdAt: tx.now,
      openedAt: tx.now,
      entries: { createMany: { data: entries } },
    },
    select: { id: true },
  });
  const data = { topic, domains, version: 1, flagged: flag !== undefined };
  tx.emit({ type: 'conflict.opened', subjectId: id, caseId, data }, actorOf(tx, flag));
  return id;
}

/** Adds what a conflict lacks, and says whether it is still ruled. Evidence against a ruling ends it. */
export async function extendConflict(
  tx: Transaction,
  row: ConflictRow,
  dispute: Dispute,
): Promise<{ isRuled: boolean }> {
  const { id, caseId, topic } = row;
  const { claims, domains } = dispute;
  const known = new Set(row.entries.map(({ citationId }) => citationId));
  const added = claims.flatMap(({ sources }) => sources.filter((each) => !known.has(each.id)));
  const wasRuled = row.status === 'ruled';
  if (added.length === 0 && (wasRuled || domains.every((key) => row.domains.includes(key)))) {
    return { isRuled: wasRuled };
  }

  const flag = dispute.flag ?? (row.flag ? storedJson<Flag>(row.flag) : null);
  const standing = new Set(standingIn({ claims, flag }, row.rulings[0]?.standingClaimIds ?? []));
  const disagrees = claims.some((claim) => !standing.has(claim.id) && hasNews(claim, known));
  const reopens = wasRuled && disagrees;
  const version = row.version + 1;
  await tx.db.conflict.update({
    where: { id },
    data: {
      version,
      domains,
      flag: flag && JSON.stringify(flag),
      entries: { createMany: { data: toEntries(added, version) } },
      ...(disagrees && { ruledFor: [] }),
      ...(reopens && { status: 'open', openedAt: tx.now }),
    },
    select: { id: true },
  });
  const type = reopens ? 'conflict.reopened' : 'conflict.changed';
  const data = { topic, domains, version };
  tx.emit({ type, subjectId: id, caseId, data }, actorOf(tx, dispute.flag));
  return { isRuled: wasRuled && !reopens };
}

/** The same passage of the same source, collected again or reworded, is not new evidence. */
function hasNews({ sources }: ClaimView, known: Set<string>): boolean {
  const passageOf = ({ name, url, excerpt, publishedAt }: CitationView): string =>
    JSON.stringify([name, url, excerpt, publishedAt]);
  const seen = new Set(sources.filter(({ id }) => known.has(id)).map(passageOf));
  return sources.some((source) => !seen.has(passageOf(source)));
}

function toEntries(
  sources: CitationView[],
  version: number,
): { citationId: string; version: number }[] {
  return sources.map(({ id }) => ({ citationId: id, version }));
}

/** The server finds conflicts in its own name, whoever sent the claim. */
function actorOf({ actor }: Transaction, flag: Flag | undefined): Actor {
  return flag ? actor : systemActor;
}

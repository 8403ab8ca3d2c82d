import { recordedKind } from '@/lib/core/actor';
import { canonicalDigest } from '@/lib/core/digest';
import { HoldpointError } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { count } from '@/lib/core/words';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import type { CheckedClaim } from './check-excerpts';
import type { ClaimView } from './claim-schema';
import { type Sent, toClaims, withoutText } from './claim-view';
import { evidenceLimits } from './limits';
import { topicKey } from './rules/compare';
import { identityOf } from './rules/disputes';

export interface Stored {
  /** Every claim on the case, as it now stands. */
  claims: ClaimView[];
  /** The ids of those that were sent. */
  sentIds: Set<string>;
  /** The ids of the citations that are new. */
  addedIds: Set<string>;
}

/** Gives each item a citation on a locked case, under the claim that it is identical to, if any. */
export async function storeCitations(
  tx: Transaction,
  caseId: string,
  items: CheckedClaim[],
): Promise<Stored> {
  const stored = await tx.db.citation.findMany({ where: { claim: { caseId } }, ...withoutText });
  const digests = new Set(stored.map(({ digest }) => digest));
  const idsByIdentity = new Map(toClaims(stored).map((claim) => [identityOf(claim), claim.id]));
  const claims: Row.Claim[] = [];
  const citations: Row.Citation[] = [];
  const sentIds = new Set<string>();

  for (const { item, check } of items) {
    const identity = identityOf(item);
    const claimId = idsByIdentity.get(identity) ?? newId('clm');
    if (!idsByIdentity.has(identity)) {
      idsByIdentity.set(identity, claimId);
      claims.push({ id: claimId, caseId, topicKey: topicKey(item.topic), createdAt: tx.now });
    }
    sentIds.add(claimId);

    const digest = canonicalDigest(item);
    if (digests.has(digest)) continue;
    digests.add(digest);
    const position = stored.length + citations.length;
    citations.push({ ...toColumns(tx, { item, check }), claimId, digest, position });
  }

  if (stored.length + citations.length > evidenceLimits.sourcesPerCase) {
    const most = count(evidenceLimits.sourcesPerCase, 'sourced claim');
    throw new HoldpointError('too_large', `A case holds ${most}. Put these on another case.`);
  }
  await tx.db.claim.createMany({ data: claims });
  await tx.db.citation.createMany({ data: citations });
  const addedIds = new Set(citations.map(({ id }) => id));
  return { claims: toClaims([...stored, ...citations]), sentIds, addedIds };
}

function toColumns(
  { actor, now }: Transaction,
  { item, check }: CheckedClaim,
): Omit<Row.Citation, 'claimId' | 'digest' | 'position'> {
  const { text } = item.source;
  const sent: Sent = {
    claim: { ...item, source: { ...item.source, text: null } },
    hasText: text !== null,
  };
  return {
    id: newId('cit'),
    sent: JSON.stringify(sent),
    sourceText: text,
    check: check && JSON.stringify(check),
    authorKind: recordedKind(actor),
    authorName: actor.name,
    createdAt: now,
  };
}

import { HoldpointError } from '@/lib/core/error';
import type { Transaction } from '@/lib/events/transact';
import type { ClaimView } from './claim-schema';
import { type ConflictRow, findConflictsOn } from './conflict-view';
import { evidenceLimits } from './limits';
import { findDisputes } from './rules/disputes';
import { isAnswered, standingIn } from './rules/sides';
import { domainFinder, extendConflict, openConflict } from './store-conflict';

interface Ruled {
  claims: ClaimView[];
  standing: string[];
}

/** Brings the conflicts of a locked case in line with all of its claims. */
export async function settleConflicts(
  tx: Transaction,
  caseId: string,
  all: ClaimView[],
): Promise<void> {
  const domainsOf = domainFinder(all);
  const byId = new Map(all.map((claim) => [claim.id, claim]));
  const unplaced = new Map(withinLimit(findDisputes(all)).map((claims) => [claims, idsOf(claims)]));
  const ruled: Ruled[] = [];

  for (const row of await findConflictsOn(tx, caseId)) {
    const members = claimIdsOf(row);
    const grown = row.flag ? undefined : findSuperset(unplaced, members);
    if (grown) unplaced.delete(grown);

    const claims = grown ?? members.flatMap((id) => byId.get(id) ?? []);
    const { isRuled } = await extendConflict(tx, row, { claims, domains: domainsOf(claims) });
    const chosen = row.rulings[0]?.standingClaimIds ?? [];
    if (isRuled) ruled.push({ claims, standing: standingIn({ claims, flag: null }, chosen) });
  }

  for (const claims of unplaced.keys()) {
    const [first] = claims;
    if (!first || ruled.some((each) => isAnswered(claims, each.claims, each.standing))) continue;
    await openConflict(tx, caseId, first.topic, { claims, domains: domainsOf(claims) });
  }
  await requireRoom(tx, caseId);
}

export function claimIdsOf({ entries }: ConflictRow): string[] {
  return [...new Set(entries.map(({ citation }) => citation.claimId))];
}

export async function requireRoom({ db }: Transaction, caseId: string): Promise<void> {
  checkSize(await db.conflictEntry.count({ where: { conflict: { caseId } } }));
}

function idsOf(claims: ClaimView[]): Set<string> {
  return new Set(claims.map(({ id }) => id));
}

function findSuperset(
  disputes: Map<ClaimView[], Set<string>>,
  members: string[],
): ClaimView[] | undefined {
  for (const [claims, ids] of disputes) if (members.every((id) => ids.has(id))) return claims;
  return undefined;
}

/** Undated claims join the dispute about every period, so the total can grow as a square. */
function withinLimit(disputes: Iterable<ClaimView[]>): ClaimView[][] {
  const found: ClaimView[][] = [];
  let size = 0;
  for (const claims of disputes) {
    size += claims.length;
    checkSize(size);
    found.push(claims);
  }
  return found;
}

function checkSize(size: number): void {
  if (size <= evidenceLimits.contestedPerCase) return;
  const most = evidenceLimits.contestedPerCase.toLocaleString('en-US');
  throw new HoldpointError(
    'too_large',
    `The conflicts on a case cite at most ${most} sources. Give these claims periods or narrower topics.`,
  );
}

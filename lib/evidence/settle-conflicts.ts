import { HoldpointError } from '@/lib/core/error';
import type { Transaction } from '@/lib/events/transact';
import type { ClaimView } from './claim-schema';
import { type ConflictRow, findConflictsOn, flagOf } from './conflict-view';
import { evidenceLimits } from './limits';
import { echoFinder, findDisputes } from './rules/disputes';
import { isAnswered, standingIn } from './rules/sides';
import { domainFinder, extendConflicts, openConflicts, planExtension } from './store-conflict';

/** Brings the conflicts of a locked case in line with all of its claims. */
export async function settleConflicts(
  tx: Transaction,
  caseId: string,
  all: ClaimView[],
): Promise<void> {
  const domainsOf = domainFinder(all);
  const echoesOf = echoFinder(all);
  const byId = new Map(all.map((claim) => [claim.id, claim]));
  const unplaced = new Map(withinLimit(findDisputes(all)).map((claims) => [claims, idsOf(claims)]));

  const extensions = (await findConflictsOn(tx, caseId)).map((row) => {
    const members = claimIdsOf(row);
    const flag = flagOf(row);
    const grown = flag ? echoesOf(flag.claims) : findSuperset(unplaced, members);
    if (grown) unplaced.delete(grown);
    const claims = grown ?? members.flatMap((id) => byId.get(id) ?? []);
    return planExtension(row, { claims, domains: domainsOf(claims) });
  });
  await extendConflicts(tx, extensions);

  const settled = extensions
    .filter(({ row, disagrees }) => row.status === 'ruled' && !disagrees)
    .map(({ row, claims }) => ({
      claims,
      standing: standingIn({ claims, flag: null }, row.rulings[0]?.standingClaimIds ?? []),
    }));
  const fresh = [...unplaced.keys()]
    .filter((claims) => !settled.some((each) => isAnswered(claims, each.claims, each.standing)))
    .map((claims) => ({ claims, domains: domainsOf(claims) }));
  await openConflicts(tx, caseId, fresh);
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

import type { Actor } from '@/lib/core/actor';
import type { Refusal } from '@/lib/core/error';
import type { Context } from '@/lib/core/operation';
import { namedOwner, speaksFor } from '@/lib/sources/authority';
import { findDomains } from '@/lib/sources/domains';
import type { DomainView } from '@/lib/sources/domain-schema';
import type { Judge } from './schema';
import { nameJudges } from './words';

/** A judge, and whether the caller can be it. */
export interface Seat extends Judge {
  mine: boolean;
}

export interface Docket {
  domains: string[];
  ruledFor: string[];
}

/**
 * Who has yet to rule on an open conflict. Every declared domain that its claims name must, so an
 * agent can add a judge but never replace one. The supervisors stand in for a domain in which
 * nobody can act, and rule where no declared domain is named.
 */
export function emptySeats(actor: Actor, docket: Docket, declared: DomainView[]): Seat[] {
  const isSupervisor = actor.kind === 'person' && actor.roles.includes('supervisor');
  const supervisors = { owner: null, ownerName: null, mine: isSupervisor };
  const named = declared.filter(({ key }) => docket.domains.includes(key));
  if (named.length === 0) return [{ ...supervisors, domain: null }];

  return named
    .filter(({ key }) => !docket.ruledFor.includes(key))
    .map((domain) => {
      const owner = namedOwner(domain);
      if (!owner || owner.obstacle) return { ...supervisors, domain: domain.key };
      const mine = speaksFor(actor, domain);
      return { domain: domain.key, owner: owner.email, ownerName: owner.name, mine };
    });
}

/** Judges are looked up on each reading, so that a conflict never waits for someone who has left. */
export async function seatFinder(
  ctx: Context,
  dockets: Docket[],
): Promise<(docket: Docket) => Seat[]> {
  const keys = [...new Set(dockets.flatMap(({ domains }) => domains))];
  const declared = keys.length > 0 ? await findDomains(ctx, keys) : [];
  return (docket) => emptySeats(ctx.actor, docket, declared);
}

/** Whether the caller would have a say if the conflict were open again. */
export async function isJudgeOf(ctx: Context, { domains }: Docket): Promise<boolean> {
  const docket = { domains, ruledFor: [] };
  return (await seatFinder(ctx, [docket]))(docket).some(({ mine }) => mine);
}

export function whyNotRule(conflict: {
  status: 'open' | 'ruled';
  mine: boolean;
  waitsFor: Judge[];
}): Refusal | null {
  if (conflict.status === 'ruled') {
    const reason = 'This conflict has been ruled on. To rule again, withdraw that ruling.';
    return { code: 'wrong_state', reason };
  }
  if (conflict.mine) return null;
  return {
    code: 'forbidden',
    reason: `This waits for a ruling by ${nameJudges(conflict.waitsFor)}.`,
  };
}

import { later, MINUTE } from '@/lib/core/time';
import type { Transaction } from '@/lib/events/transact';
import { addBusinessMinutes } from '@/lib/teams/business-hours';
import { matchesRule, type Routable } from '@/lib/teams/match-rule';
import { findRoutingRules } from '@/lib/teams/routing-rules';
import { calendarOf } from '@/lib/teams/team-view';
import { rankOf } from '@/lib/teams/words';
import type { Trigger } from './words';

export type Matter = Routable;

export interface Wait {
  teamId: string | null;
  /** The higher comes first. */
  priority: number;
  dueAt: Date;
}

/** A customer who has asked for a person is already waiting for one. */
const minutesToAnswer: Record<Trigger, number> = {
  customer_request: 15,
  policy_gap: 30,
  policy_exception: 30,
  no_progress: 30,
};

/**
 * Who should answer a wait that begins now, how urgently, and by when. Where the team is settled
 * already, its hours count and not those of the rule's team.
 */
export async function planWait(
  tx: Transaction,
  matter: Matter,
  settledTeamId?: string | null,
): Promise<Wait> {
  const rules = await findRoutingRules(tx);
  const { rule, team: chosen } = rules.find((each) => matchesRule(each.rule, matter)) ?? {};
  const team = settledTeamId
    ? await tx.db.team.findUnique({ where: { id: settledTeamId } })
    : chosen;
  const minutes = rule?.deadlineMinutes ?? minutesToAnswer[matter.trigger];
  return {
    teamId: team?.id ?? null,
    priority: rankOf(rule?.priority ?? 'normal'),
    dueAt: team
      ? addBusinessMinutes(tx.now, minutes, calendarOf(team))
      : later(tx.now, minutes * MINUTE),
  };
}

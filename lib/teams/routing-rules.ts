import { isDeepStrictEqual } from 'node:util';
import { lockPeople } from '@/lib/access/person';
import { invalid } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { type Context, operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import type { RoutingRule, RoutingRules } from './schema';
import { priorityOf, rankOf } from './words';

const SUBJECT = 'routing';

export const readRoutingRules = operation('teams.read', async (ctx) => ({
  items: (await findRoutingRules(ctx)).map(({ rule }) => rule),
}));

/** Escalations that are already waiting keep their team, priority and deadline. */
export const putRoutingRules = operation('teams.manage', (ctx, { items }: RoutingRules) =>
  transact(ctx, async (tx) => {
    await lockPeople(tx);
    const teamIds = await findTeamIds(tx, items);
    const { items: before } = await readRoutingRules(tx);
    if (isDeepStrictEqual(before, items)) return { items };

    await tx.db.routingRule.deleteMany();
    await tx.db.routingRule.createMany({
      data: items.map(({ minimum, team, priority, ...rule }, position) => ({
        ...rule,
        id: newId('rule'),
        position,
        minimumAmount: minimum?.amount,
        currency: minimum?.currency,
        teamId: teamIds.get(team),
        priority: rankOf(priority),
      })),
    });
    tx.emit({ type: 'team.routing_changed', subjectId: SUBJECT, data: { before, after: items } });
    return { items };
  }),
);

/** In order, each with its team. */
export async function findRoutingRules({
  db,
}: Context): Promise<{ rule: RoutingRule; team: Row.Team | null }[]> {
  const rows = await db.routingRule.findMany({
    include: { team: true },
    orderBy: { position: 'asc' },
  });
  return rows.map(({ trigger, tag, minimumAmount, currency, team, priority, deadlineMinutes }) => ({
    team,
    rule: {
      trigger,
      tag,
      minimum: minimumAmount && currency ? { amount: minimumAmount, currency } : null,
      team: team?.key ?? null,
      priority: priorityOf(priority),
      deadlineMinutes,
    },
  }));
}

async function findTeamIds(
  { db }: Context,
  rules: RoutingRule[],
): Promise<Map<string | null, string>> {
  const teams = await db.team.findMany({ where: { removedAt: null } });
  const ids = new Map(teams.map(({ key, id }) => [key, id]));
  const errors = rules.flatMap(({ team }, index) =>
    team === null || ids.has(team)
      ? []
      : { pointer: `/items/${index}/team`, detail: `There is no team "${team}". Add it first.` },
  );
  if (errors.length > 0) throw invalid(...errors);
  return ids;
}

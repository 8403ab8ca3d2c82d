import { lockPeople } from '@/lib/access/person';
import { lockCasesByKey } from '@/lib/cases/lock-case';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { findTeam } from './team-view';

/**
 * Its rules and unfinished escalations go on without a team, which makes them everyone's. The row
 * stays: finished work keeps the team's name, and a handoff that is being routed cannot fail.
 */
export const removeTeam = operation('teams.manage', (ctx, { key }: { key: string }) =>
  transact(ctx, async (tx) => {
    await lockPeople(tx);
    const { id, name } = await findTeam(tx, key);
    const cases = await tx.db.case.findMany({
      where: { escalations: { some: { teamId: id, activeCaseId: { not: null } } } },
      select: { key: true },
    });
    const locked = await lockCasesByKey(
      tx,
      cases.map((each) => each.key),
    );

    const escalations = await tx.db.escalation.updateMany({
      where: { teamId: id, activeCaseId: { in: [...locked.values()] } },
      data: { teamId: null },
    });
    const rules = await tx.db.routingRule.updateMany({
      where: { teamId: id },
      data: { teamId: null },
    });
    await tx.db.teamMember.deleteMany({ where: { teamId: id } });
    await tx.db.team.update({ where: { id }, data: { activeKey: null, removedAt: tx.now } });

    const data = { key, name, escalations: escalations.count, rules: rules.count };
    tx.emit({ type: 'team.removed', subjectId: id, data });
    return { done: true as const };
  }),
);

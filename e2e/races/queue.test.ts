import { expect, it } from 'vitest';
import { HOUR, later } from '@/lib/core/time';
import { createEscalation } from '@/lib/escalations/create-escalation';
import { climbOverdue } from '@/lib/escalations/queue/climb-overdue';
import { catchUpSearch } from '@/lib/search/catch-up';
import { startServer } from '../support/processes';
import { testDatabaseUrl } from '../support/storage';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const twenty = Array.from({ length: 20 }, (_, index) => index);
const climbs = () => desk.context().db.event.count({ where: { type: 'escalation.climbed' } });

it('loses no handoff, and no search text, while its team is being removed', async () => {
  const [agent, admin] = [await desk.key('agent'), await desk.key('admin')];
  await admin.put('/teams/doomed', {});
  await admin.put('/routing-rules', { items: [{ team: 'doomed' }] });
  const transcript = [{ role: 'user', content: 'Needle' }];

  const replies = await Promise.all(
    twenty.map(async (index) => {
      if (index === 10) return admin.delete('/teams/doomed');
      const handoff = { case: `removal-${index}`, trigger: 'no_progress', transcript };
      const reply = await agent.post('/escalations', handoff);
      await catchUpSearch(desk.context());
      return reply;
    }),
  );

  expect(replies.filter(({ status }) => status >= 300)).toEqual([]);
  expect((await agent.get('/escalations?q=needle')).body.items).toHaveLength(19);
});

it('climbs each escalation once, however many timers fire together', async () => {
  const ctx = desk.context({ now: later(new Date(), HOUR) });
  await Promise.all([1, 2, 3, 4].map(() => climbOverdue(ctx)));
  expect(await climbs()).toBe(19);
});

// The embedded database stops with its server, and serves only one.
it.runIf(testDatabaseUrl)(
  'climbs what fell due while no server ran, once, when two start',
  async () => {
    const { actor } = await desk.key('agent');
    await desk.server.stop();
    const earlier = desk.context({ actor, now: later(new Date(), -HOUR) });
    for (const index of twenty) {
      await createEscalation(earlier, { case: `down-${index}`, trigger: 'no_progress' });
    }

    const servers = await Promise.all([1, 2].map(() => startServer({ env: desk.env })));
    try {
      await expect.poll(() => earlier.db.escalation.count({ where: { climbedAt: null } })).toBe(0);
    } finally {
      await Promise.all(servers.map((server) => server.stop()));
    }
    expect(await climbs()).toBe(39);
  },
);

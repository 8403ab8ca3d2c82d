import { expect, it } from 'vitest';
import { queueDeliveries } from '@/lib/deliveries/queue-deliveries';
import { sendNext } from '@/lib/deliveries/send-next';
import { ok } from '../fixtures/migration';
import { newCase, receiver } from '../fixtures/sdk';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();

it('instances that queue and send at once deliver each event once', async () => {
  const to = await receiver();
  const [admin, agent] = [await desk.key('admin'), await desk.key('agent')];
  const { id } = await ok(
    admin.post('/subscriptions', { url: to.url, eventTypes: ['escalation'] }),
  );
  const instance = () => ({ ...desk.context(), privateNetworks: ['127.0.0.0/8'] });

  await Promise.all(
    Array.from({ length: 30 }, async () => {
      await ok(agent.post('/escalations', { case: newCase(), trigger: 'no_progress' }));
      await queueDeliveries(instance());
      await Promise.all([sendNext(instance(), id), sendNext(instance(), id)]);
    }),
  );
  await expect
    .poll(
      async () => (await ok(admin.get(`/subscriptions/${id}/deliveries?status=delivered`))).items,
    )
    .toHaveLength(30);
  expect(to.requests).toHaveLength(30);
});

it('of two supervisors who save the criteria that they saw, one is refused', async () => {
  const people = [await desk.person('supervisor'), await desk.person('supervisor')];
  const replies = await Promise.all(
    people.map((person) =>
      person.put('/criteria', { guidance: [person.name], examples: [], version: 0 }),
    ),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

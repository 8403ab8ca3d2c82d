import { expect, it } from 'vitest';
import { criteriaPrompt } from '@/lib/sdk';
import { ok } from '../fixtures/migration';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();

it('gives agents the defaults, then what supervisors write and take from finished escalations', async () => {
  const [agent, supervisor] = [await desk.key('agent'), await desk.person('supervisor')];
  const defaults = await ok(agent.get('/criteria'));
  expect(defaults).toMatchObject({ version: 0, changed: null, prompt: criteriaPrompt() });
  await ok(
    supervisor.put('/criteria', { ...defaults, guidance: ['Never promise a date.'], examples: [] }),
  );

  const { id } = await ok(agent.post('/escalations', { case: 'c', trigger: 'no_progress' }));
  const add = (situation: string, more = {}) =>
    supervisor.post('/criteria/examples', {
      situation,
      decision: 'resolve',
      reasoning: 'Resend it.',
      escalationId: id,
      ...more,
    });
  expect((await add('Too early')).body.errors).toMatchObject([{ pointer: '/escalationId' }]);
  await ok(supervisor.post(`/escalations/${id}/resolve`, { outcome: 'resolved' }));
  expect((await add('Which?', { decision: 'escalate' })).body.errors).toMatchObject([
    { pointer: '/trigger' },
  ]);
  await ok(add('First wording'));
  await ok(add('A lost receipt'));

  const { prompt, examples, changed } = await ok(agent.get('/criteria'));
  expect(prompt).toMatch(/Never promise a date\..*Example 1: resolve it yourself.*A lost receipt/s);
  expect([examples.length, changed.by]).toEqual([1, supervisor.name]);
});

it('keeps a ticket’s link on the case, and takes only a web address for one', async () => {
  const agent = await desk.key('agent');
  const ticketOf = async () => (await ok(agent.get('/cases/t'))).ticket;
  const escalate = (ticket: unknown) =>
    ok(agent.post('/escalations', { case: 't', trigger: 'customer_request', ticket }));
  await escalate('https://help.example/t/7');
  expect((await escalate('javascript:alert(1)')).warnings).toMatchObject([
    { pointer: '/ticket/url' },
  ]);
  expect(await ticketOf()).toEqual({ url: 'https://help.example/t/7', system: null, id: null });

  await ok(
    agent.put('/cases/t/ticket', { url: 'http://chatwoot:3000/c/8', system: 'Chatwoot', id: 8 }),
  );
  expect(await ticketOf()).toMatchObject({ system: 'Chatwoot', id: '8' });
  await ok(agent.delete('/cases/t/ticket'));
  expect(await ticketOf()).toBeNull();
});

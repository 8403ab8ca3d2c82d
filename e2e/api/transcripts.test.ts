import { expect, it } from 'vitest';
import { refundEscalation } from '../fixtures/refund-escalation';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();

it('gives a transcript whole, or only its news, with each result paired', async () => {
  const agent = await desk.key('agent');
  const [question, call, ...rest] = refundEscalation('x').transcript;
  await agent.post('/cases/parts/messages', { items: [question, call] });
  await agent.post('/cases/parts/messages', { items: rest });

  const { messages, messageCount } = (await agent.get('/cases/parts')).body;
  expect(messageCount).toBe(4);
  expect(messages[1].recordedAt < messages[2].recordedAt).toBe(true);
  for (const skip of [0, 1, 2, 3, 4, 99]) {
    const { body } = await agent.get(`/cases/parts/transcript?skip=${skip}`);
    expect(body.messages).toEqual(messages.slice(skip));
  }
  expect((await agent.get('/cases/parts?omit=messages')).body).toMatchObject({
    messages: [],
    messageCount: 4,
  });
  for (const skip of ['-1', '1e12', 'x']) {
    expect((await agent.get(`/cases/parts/transcript?skip=${skip}`)).status).toBe(422);
  }
});

it('lists exact values, and checks a handoff against the case as it stands', async () => {
  const agent = await desk.key('agent');
  const sent = {
    ...refundEscalation('checked'),
    summary: 'Order 4471 cost $740, and $12.50 to ship.',
  };
  const { id } = (await agent.post('/escalations', sent)).body;
  const check = async () => (await agent.get(`/escalations/${id}/check`)).body;

  expect((await agent.get('/cases/checked/values')).body).toMatchObject({
    leading: [{ label: 'Total', value: '740.00', currency: null, tool: 'get_order' }],
    complete: true,
  });
  expect(await check()).toMatchObject({
    summaries: [
      { values: [{ seenIn: 'customer' }, { seenIn: 'fact' }, { text: '$12.50', found: false }] },
    ],
    proposals: [
      {
        values: [
          { param: 'orderId', found: true },
          { param: 'amount', found: true },
        ],
      },
    ],
  });

  await agent.post('/cases/checked/facts', {
    items: [{ name: 'Shipping', value: '12.5', currency: 'USD' }],
  });
  expect((await check()).summaries[0].values[2]).toMatchObject({ found: true, seenIn: 'fact' });
  expect((await agent.get('/escalations/none/check')).status).toBe(404);
  expect((await agent.get('/cases/none/values')).status).toBe(404);
});

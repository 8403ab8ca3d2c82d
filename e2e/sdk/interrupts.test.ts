import { fakeModel } from '@langchain/core/testing';
import {
  Annotation,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  START,
  StateGraph,
} from '@langchain/langgraph';
import { AIMessage, createAgent, humanInTheLoopMiddleware, tool } from 'langchain';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { currentOperationId } from '@/lib/sdk';
import { resumeOnDesk, runToolsOnce } from '@/lib/sdk/langchain';
import { clientFor, decideNext, newCase } from '../fixtures/sdk';
import { setUpDesk } from '../support/vitest';

const desk = setUpDesk();
const State = Annotation.Root({ answers: Annotation() });
const graphOf = (name, node) => new StateGraph(State).addNode(name, node).addEdge(START, name);

const decisions = [
  { decision: 'approve' },
  { decision: 'reject', reason: 'No.' },
  { decision: 'edit', params: { amount: '5.00' } },
];
const request = { action: 'refund', args: { amount: '740.00' } };
const inbox = (allow_edit: boolean) => ({
  action_request: request,
  config: { allow_accept: true, allow_ignore: true, allow_edit },
});
const [accepted, ignored] = [[{ type: 'accept', args: request }], [{ type: 'ignore', args: null }]];

it.each([
  ['a value of its own', { amount: '740.00' }, undefined, [true, false, false]],
  [
    'a question, answered its own way',
    'May I?',
    ({ status }) => status,
    ['approved', 'rejected', 'approved'],
  ],
  [
    'an Agent Inbox list',
    [inbox(true)],
    undefined,
    [accepted, ignored, [{ type: 'edit', args: { ...request, args: { amount: '5.00' } } }]],
  ],
  [
    'an Agent Inbox request that takes no edit',
    inbox(false),
    undefined,
    [accepted, ignored, ignored],
  ],
])(
  'a subgraph’s node that asks three times with %s gets each its own answer',
  async (_, value, answer, answers) => {
    const inner = graphOf('ask', () => ({
      answers: decisions.map(() => interrupt(value)),
    })).compile();
    const graph = graphOf('review', inner).compile({ checkpointer: new MemorySaver() });
    const supervisor = await desk.person('supervisor');
    const config = { configurable: { thread_id: newCase() } };
    const options = { desk: clientFor(desk, await desk.key('agent')), answer };

    await graph.invoke({ answers: [] }, config);
    const twice = Promise.all([
      resumeOnDesk(graph, config, options),
      resumeOnDesk(graph, config, options),
    ]);
    for (const decision of decisions)
      await decideNext(supervisor, config.configurable.thread_id, decision);
    expect(await twice).toEqual([{ answers }, { answers }]);
  },
);

it('acts once for a config that names the paused checkpoint', async () => {
  const pay = vi.fn();
  const graph = graphOf('ask', () => ({ answers: interrupt('May I?') && pay() })).compile({
    checkpointer: new MemorySaver(),
  });
  const thread_id = newCase();
  await graph.invoke({}, { configurable: { thread_id } });
  const { config } = await graph.getState({ configurable: { thread_id } });

  const done = resumeOnDesk(graph, config, { desk: clientFor(desk, await desk.key('agent')) });
  await decideNext(await desk.person('supervisor'), thread_id, decisions[0]);
  await done;
  expect(pay).toHaveBeenCalledOnce();
});

it('goes past neither a static breakpoint nor a step that is still running', async () => {
  const options = { desk: clientFor(desk, await desk.key('agent')) };
  const config = { configurable: { thread_id: newCase() } };
  const pay = vi.fn(() => new Promise(() => {}));
  const stopped = graphOf('pay', pay).compile({
    checkpointer: new MemorySaver(),
    interruptBefore: ['pay'],
  });
  await stopped.invoke({}, config);
  await expect(resumeOnDesk(stopped, config, { ...options, recover: true })).rejects.toThrow(
    'at no interrupt',
  );

  const running = graphOf('pay', pay).compile({ checkpointer: new MemorySaver() });
  void running.invoke({}, { ...config, durability: 'sync' });
  await expect.poll(() => pay).toHaveBeenCalled();
  await expect(resumeOnDesk(running, config, options)).rejects.toThrow('at no interrupt');
  expect(pay).toHaveBeenCalledOnce();
});

it.each(['batched', 'per_call'])(
  'gives the tool of an agent in a subgraph the id that was approved (%s)',
  async (interruptMode) => {
    const client = clientFor(desk, await desk.key('agent'));
    const agent = createAgent({
      model: fakeModel()
        .respondWithTools([{ name: 'refund', args: {} }])
        .respond(new AIMessage('Done.')),
      tools: [
        tool(() => currentOperationId(), {
          name: 'refund',
          description: 'Refunds.',
          schema: z.object({}),
        }),
      ],
      middleware: [
        humanInTheLoopMiddleware({ interruptMode, interruptOn: { refund: true } }),
        runToolsOnce({ desk: client, tools: [{ name: 'refund' }] }),
      ],
    });
    const graph = new StateGraph(MessagesAnnotation)
      .addNode('support', agent.graph)
      .addEdge(START, 'support')
      .compile({ checkpointer: new MemorySaver() });
    const config = { configurable: { thread_id: newCase() } };
    await graph.invoke({ messages: ['Refund it.'] }, config);

    const done = resumeOnDesk(graph, config, { desk: client });
    const { operationId } = await decideNext(
      await desk.person('supervisor'),
      config.configurable.thread_id,
      decisions[0],
    );
    expect((await done).messages.at(-2).text).toBe(operationId);
  },
);

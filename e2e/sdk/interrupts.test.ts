import { Annotation, interrupt, MemorySaver, START, StateGraph } from '@langchain/langgraph';
import { expect, it } from 'vitest';
import { resumeOnDesk } from '@/lib/sdk/langgraph';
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

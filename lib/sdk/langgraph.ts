import { isDeepStrictEqual } from 'node:util';
import { Command, type LangGraphRunnableConfig, type StateSnapshot } from '@langchain/langgraph';
import { type AdapterOptions, askDesk, type ToolRequest } from './adapters/ask-desk';
import { inTurn } from './adapters/in-turn';
import { type Question, readInterrupt } from './adapters/read-interrupt';
import {
  type Message,
  openCalls,
  operationIdFrom,
  operationIdOf,
  threadOf,
} from './adapters/threads';
import type { Proposal } from './outputs';

/** A compiled graph, or an agent from LangChain's `createAgent`. */
interface Graph<State> {
  invoke(input: never, config: never): Promise<State>;
  getState(config: never): unknown;
}

export interface ResumeOptions extends AdapterOptions {
  /** What an `interrupt()` of your own returns. By default true if it was approved unedited, and otherwise false. */
  answer?(proposal: Proposal): unknown;
}

/**
 * Takes a thread from wherever it stands to its end: each interrupt goes to the desk, and the
 * decision resumes it. It is safe to call at any time, as after a crash, because each answer is
 * addressed to the interrupt that asked for it.
 */
export async function resumeOnDesk<State>(
  graph: Graph<State>,
  config: LangGraphRunnableConfig,
  options: ResumeOptions,
): Promise<State> {
  // The decision must be in a checkpoint before the tool runs.
  const durable = { durability: 'sync', signal: options.signal, ...config } as never;

  return inTurn(`thread ${threadOf(config).thread}`, async () => {
    for (;;) {
      options.signal?.throwIfAborted();
      const state = (await graph.getState(durable)) as StateSnapshot;
      if (state.tasks.length === 0) return state.values as State;

      const resume = await answerInterrupts(state, config, options);
      await graph.invoke(
        (Object.keys(resume).length > 0 ? new Command({ resume }) : null) as never,
        durable,
      );
    }
  });
}

async function answerInterrupts(
  { tasks, values }: StateSnapshot,
  config: LangGraphRunnableConfig,
  options: ResumeOptions,
): Promise<Record<string, unknown>> {
  const { thread, case: key } = threadOf(config);
  const messages: Message[] = Array.isArray(values?.messages) ? values.messages : [];
  const pauses = tasks
    .filter(({ result }) => result === undefined)
    .flatMap(({ name, interrupts }) =>
      interrupts.map((interrupt) => {
        if (!interrupt.id)
          throw new TypeError('This interrupt has no id. Use LangGraph 1.7 or later.');
        const question = readInterrupt(interrupt, name, options.answer);
        return {
          id: interrupt.id,
          question,
          requests: nameOperations(question, { thread, messages, node: name, id: interrupt.id }),
        };
      }),
    );

  const decided = await askDesk(
    options,
    { case: key, transcript: messages },
    pauses.flatMap(({ requests }) => requests),
  );
  return Object.fromEntries(
    pauses.map(({ id, question, requests }) => [
      id,
      question.answer(requests.flatMap((each) => decided.get(each) ?? [])),
    ]),
  );
}

/** Where LangChain asks about one of the thread's own tool calls, the id is the one that the tool will see. */
function nameOperations(
  { form, asked }: Question,
  pause: { thread: string; messages: Message[]; node: string; id: string },
): ToolRequest[] {
  const { thread, messages, node, id } = pause;
  const isOfCalls = form === 'per_call' || (form === 'batched' && node.endsWith('.after_model'));
  const unmatched = new Set(isOfCalls ? openCalls(messages) : []);

  return asked.map((request, index) => {
    const call = [...unmatched].find(
      (each) =>
        each.id === (request.callId ?? each.id) &&
        each.name === request.action &&
        isDeepStrictEqual(each.args, request.params),
    );
    if (call) unmatched.delete(call);
    return {
      ...request,
      operationId: call
        ? operationIdOf(thread, messages, call)
        : operationIdFrom([thread, id, index]),
    };
  });
}

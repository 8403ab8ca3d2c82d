import { isDeepStrictEqual } from 'node:util';
import type { StateSnapshot } from '@langchain/langgraph';
import type { Proposal } from '../outputs';
import type { ToolRequest } from './ask-desk';
import { type Question, readInterrupt } from './read-interrupt';
import { type Message, openCalls, operationIdFrom, operationIdOf } from './threads';

interface Place {
  /** Of the interrupt. */
  id: string;
  node: string;
  /** Of the graph or subgraph that it is in. */
  messages: Message[];
}

export interface Pause extends Place {
  question: Question;
  requests: ToolRequest[];
}

export function findPauses(
  { tasks, values }: StateSnapshot,
  thread: string,
  answer?: (proposal: Proposal) => unknown,
): Pause[] {
  const messages: Message[] = Array.isArray(values?.messages) ? values.messages : [];
  return tasks
    .filter(({ result }) => result === undefined)
    .flatMap(({ name: node, interrupts, state }) => {
      const inner = state && 'tasks' in state ? findPauses(state, thread, answer) : [];
      return interrupts.map((interrupt) => {
        const { id } = interrupt;
        if (!id) throw new TypeError('This interrupt has no id. Use LangGraph 1.7 or later.');

        const place = { id, node, messages };
        const question = readInterrupt(interrupt, node, answer);
        return (
          inner.find((each) => each.id === id) ?? {
            ...place,
            question,
            requests: nameOperations(question, thread, place),
          }
        );
      });
    });
}

/** Where LangChain asks about one of the model's tool calls, the id is the one that the tool will see. */
function nameOperations(
  { form, asked }: Question,
  thread: string,
  { id, node, messages }: Place,
): ToolRequest[] {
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

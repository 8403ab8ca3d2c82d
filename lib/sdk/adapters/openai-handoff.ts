import { type Agent, type AgentOutputType, type Handoff, handoff } from '@openai/agents-core';
import { briefFor, type BriefOptions } from '../brief';
import type { Holdpoint } from '../client';

/**
 * A handoff after which the specialist sees its domain's brief, read at that moment, and nothing of
 * the conversation. The Agents SDK refuses such a filter together with `conversationId` or
 * `previousResponseId`, since the provider would then hold the history.
 */
export function handoffToDomain<Context, Output extends AgentOutputType>(
  specialist: Agent<Context, Output>,
  { desk, ...brief }: BriefOptions & { desk: Holdpoint },
): Handoff<Context, Output> {
  // The filter cannot wait, so the brief is read just before it.
  let prompt = '';
  const made = handoff(specialist, {
    inputFilter: ({ runContext }) => ({
      inputHistory: prompt,
      preHandoffItems: [],
      newItems: [],
      runContext,
    }),
  });
  const { onInvokeHandoff } = made;
  made.onInvokeHandoff = async (context, input) => {
    ({ prompt } = await briefFor(desk, brief));
    return onInvokeHandoff(context, input);
  };
  return made;
}

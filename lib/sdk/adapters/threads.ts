import { canonicalDigest } from '@/lib/core/digest';

export interface ThreadConfig {
  configurable?: Record<string, unknown>;
}

export interface Message {
  id?: string;
  tool_call_id?: string;
  tool_calls?: ToolCall[];
}

export interface ToolCall {
  id?: string;
  name: string;
  args: object;
}

/** A thread's case is `configurable.case`, or else its id. */
export function threadOf({ configurable = {} }: ThreadConfig): { thread: string; case: string } {
  if (configurable.thread_id == null)
    throw new TypeError('Give the run a checkpointer, and `configurable.thread_id`.');
  const thread = String(configurable.thread_id);
  return { thread, case: String(configurable.case ?? thread) };
}

/** The calls of the model's last turn that have no result yet. */
export function openCalls(messages: Message[]): ToolCall[] {
  const turn = lastTurn(messages);
  const answered = messages.slice(turn + 1).map((message) => message.tool_call_id);
  return messages[turn]?.tool_calls?.filter(({ id }) => !answered.includes(id)) ?? [];
}

/**
 * The same when the call is approved and when it runs. Models reuse call ids, so the turn is part
 * of it. The arguments are not, since a person may edit them: the approval binds those.
 */
export function operationIdOf(
  thread: string,
  messages: Message[],
  { id, name }: Omit<ToolCall, 'args'>,
): string {
  const turn = lastTurn(messages);
  return operationIdFrom([thread, turn, messages[turn]?.id, id, name]);
}

export function operationIdFrom(parts: unknown[]): string {
  return `run-${canonicalDigest(parts).slice(0, 24)}`;
}

function lastTurn(messages: Message[]): number {
  return messages.findLastIndex((message) => message.tool_calls?.length);
}

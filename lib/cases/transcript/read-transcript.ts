import type { JsonObject } from '@/lib/core/json';
import type { Message, Part } from '../schema';
import { readMessage } from './read-message';

type ToolCall = Extract<Part, { type: 'tool_call' }>;

/**
 * Interprets stored messages, and pairs each tool result with its call. Models reuse call ids, so
 * a result answers the nearest earlier call with its id that has no answer yet.
 */
export function readTranscript<Stored extends { raw: JsonObject }>(
  stored: Stored[],
): (Stored & Pick<Message, 'role' | 'parts'>)[] {
  const messages = stored.map((message) => ({ ...message, ...readMessage(message.raw) }));
  const unanswered = new Map<string | null, ToolCall[]>();
  let calls = 0;

  for (const part of messages.flatMap(({ parts }) => parts)) {
    if (part.type === 'tool_call') {
      part.ref = calls++;
      const sameId = unanswered.get(part.callId) ?? [];
      sameId.push(part);
      unanswered.set(part.callId, sameId);
    } else if (part.type === 'tool_result') {
      const call = takeCall(unanswered.get(part.callId) ?? [], part.name);
      part.answers = call?.ref ?? null;
      part.name ??= call?.name ?? null;
    }
  }
  return messages;
}

/** Where calls to different tools wait under one id, the result's own name tells them apart. */
function takeCall(waiting: ToolCall[], name: string | null): ToolCall | undefined {
  const named = waiting.findLastIndex((call) => call.name === name);
  return waiting.splice(named, 1)[0];
}

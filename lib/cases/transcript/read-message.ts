import { isJsonObject, type JsonObject } from '@/lib/core/json';
import type { Message, Part } from '../schema';
import { firstText } from './first-text';
import { readContent } from './read-content';
import { invalidCall, readToolItem, toolCall, toolResult } from './read-tool-use';

type Role = Message['role'];

const roles = new Map<string, Role>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['human', 'user'],
  ['customer', 'user'],
  ['assistant', 'assistant'],
  ['ai', 'assistant'],
  ['agent', 'assistant'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);

/**
 * One message of OpenAI's Chat or Responses API or Agents SDK, of Anthropic or of LangChain.
 * What is not recognised stays as a part of type `other`.
 */
export function readMessage(raw: JsonObject): Pick<Message, 'role' | 'parts'> {
  const message = unwrapLangChain(raw);
  const kind = firstText(message.role, message.type) ?? 'message';
  const tools = readToolItem(kind, message);
  if (tools) return { role: tools[0]?.type === 'tool_call' ? 'assistant' : 'tool', parts: tools };

  const whole: Part[] = [{ type: 'other', kind, value: raw }];
  if (kind === 'reasoning') return { role: 'assistant', parts: whole };

  const role = roles.get(kind.toLowerCase().replace(/message(chunk)?$/, '')) ?? 'other';
  if (role === 'tool') return { role, parts: [toolResult(message)] };
  // An item of an unknown type may have content and mean something else by it.
  if (role === 'other' && kind !== 'message' && !message.role) return { role, parts: whole };

  const parts = readParts(message);
  return { role, parts: parts.length > 0 || message.content === '' ? parts : whole };
}

function readParts(message: JsonObject): Part[] {
  const { content, text, annotations = null, refusal, audio, reasoning_content } = message;
  const said = (content ?? text) || [];
  const parts = readContent(
    [
      reasoning_content ? { type: 'reasoning', reasoning: reasoning_content } : [],
      typeof said === 'string' ? { type: 'text', text: said, annotations } : said,
      refusal ? { type: 'refusal', refusal } : [],
      audio ? { type: 'audio', audio } : [],
    ].flat(),
  );

  // LangChain repeats the calls among a message's content in `tool_calls`.
  const known = new Set(parts.map((part) => part.type === 'tool_call' && part.callId));
  const isNew = (call: JsonObject): boolean => !known.has(toolCall(call).callId);
  const calls = [message.tool_calls, message.function_call].flat().filter(isJsonObject);
  const invalid = [message.invalid_tool_calls].flat().filter(isJsonObject);
  return [
    ...parts,
    ...calls.filter(isNew).map(toolCall),
    ...invalid.filter(isNew).flatMap(invalidCall),
  ];
}

/** LangChain stores `{type, data}`, or `{id: [..., "HumanMessage"], kwargs}`. */
function unwrapLangChain(raw: JsonObject): JsonObject {
  if (isJsonObject(raw.kwargs) && Array.isArray(raw.id)) {
    return withVendorMembers({ role: firstText(raw.id.at(-1)), ...raw.kwargs });
  }
  if (isJsonObject(raw.data) && 'content' in raw.data) {
    return withVendorMembers({ ...raw.data, role: firstText(raw.data.role, raw.type) });
  }
  return withVendorMembers(raw);
}

/** What LangChain has no name for, such as a refusal, it keeps in `additional_kwargs`. */
function withVendorMembers(message: JsonObject): JsonObject {
  if (!isJsonObject(message.additional_kwargs)) return message;
  const { refusal = null, reasoning_content = null, audio = null } = message.additional_kwargs;
  const { tool_calls = null, function_call = null } = message.additional_kwargs;
  const hasCalls = [message.tool_calls, message.invalid_tool_calls].flat().some(isJsonObject);
  return {
    refusal,
    reasoning_content,
    audio,
    ...message,
    ...(!hasCalls && { tool_calls, function_call }),
  };
}

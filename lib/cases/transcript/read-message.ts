import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import type { Message, Part } from '../schema';
import { firstText, toolCall, toolResult } from './read-tool-use';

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

const callTypes = ['function_call', 'custom_tool_call', 'tool_use'];
const resultTypes = [
  'function_call_output',
  'custom_tool_call_output',
  'function_call_result',
  'tool_result',
];

/**
 * One message of OpenAI's Chat or Responses API or Agents SDK, of Anthropic or of LangChain.
 * What is not recognised stays as a part of type `other`.
 */
export function readMessage(raw: JsonObject): Pick<Message, 'role' | 'parts'> {
  const message = unwrapLangChain(raw);
  const kind = firstText(message.role, message.type) ?? 'message';
  if (callTypes.includes(kind)) return { role: 'assistant', parts: [toolCall(message)] };

  const role = resultTypes.includes(kind) ? 'tool' : (roles.get(kind.toLowerCase()) ?? 'other');
  if (role === 'tool') return { role, parts: [toolResult(message)] };

  const parts = readContent(message.content ?? message.text ?? message.refusal);
  const calls = [message.tool_calls, message.function_call].flat().filter(isJsonObject);
  // LangChain repeats Anthropic's tool_use blocks in tool_calls.
  const callsInContent = parts.some(({ type }) => type === 'tool_call');
  const all = callsInContent ? parts : [...parts, ...calls.map(toolCall)];

  const isUnderstood = all.length > 0 || message.content === '';
  return { role, parts: isUnderstood ? all : [{ type: 'other', kind, value: raw }] };
}

/** LangChain stores `{type, data}`, or `{id: [..., "HumanMessage"], kwargs}`. */
function unwrapLangChain(raw: JsonObject): JsonObject {
  if (isJsonObject(raw.kwargs) && Array.isArray(raw.id)) {
    const role = firstText(raw.id.at(-1))?.replace(/Message(Chunk)?$/, '') ?? null;
    return { role, ...raw.kwargs };
  }
  if (isJsonObject(raw.data) && 'content' in raw.data) {
    return { ...raw.data, role: firstText(raw.data.role, raw.type) };
  }
  return raw;
}

function readContent(content: Json | undefined): Part[] {
  if (content === undefined || content === null || content === '') return [];
  return (Array.isArray(content) ? content : [content]).map(readPart);
}

function readPart(part: Json): Part {
  if (typeof part === 'string') return { type: 'text', text: part };
  if (!isJsonObject(part)) return { type: 'other', kind: 'content', value: part };

  const kind = firstText(part.type) ?? 'content';
  if (callTypes.includes(kind)) return toolCall(part);
  if (resultTypes.includes(kind)) return toolResult(part);

  const text = /^((input_|output_)?text|refusal)$/.test(kind)
    ? firstText(part.text, part.refusal)
    : null;
  return text === null ? { type: 'other', kind, value: part } : { type: 'text', text };
}

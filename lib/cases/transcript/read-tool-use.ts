import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { parseJson } from '@/lib/core/parse-json';
import type { Part } from '../schema';

export function firstText(...values: (Json | undefined)[]): string | null {
  return values.find((value) => typeof value === 'string') ?? null;
}

export function toolCall(call: JsonObject): Part {
  const tool = [call.function, call.custom].find(isJsonObject) ?? call;
  return {
    type: 'tool_call',
    callId: firstText(call.call_id, call.callId, call.id),
    name: firstText(tool.name) ?? 'unnamed tool',
    arguments: jsonIfAny(tool.arguments ?? tool.args ?? tool.input ?? null),
    ref: 0,
  };
}

export function toolResult(result: JsonObject): Part {
  const content = asText(result.content ?? result.output ?? null);
  // OpenAI's formats have no flag for a failure, so tools say it in their text.
  const failed =
    result.is_error === true || result.status === 'error' || /^\s*error\s*:/i.test(content);
  const empty = ['', '[]', '{}', 'null'].includes(content.trim());
  return {
    type: 'tool_result',
    callId: firstText(result.tool_call_id, result.tool_use_id, result.call_id, result.callId),
    name: firstText(result.name),
    content,
    outcome: failed ? 'failed' : empty ? 'empty' : 'ok',
    answers: null,
  };
}

/** Tools pass JSON as text, and models do not always finish it. */
export function jsonIfAny(value: Json): Json {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return parseJson(value);
  } catch {
    return value;
  }
}

function asText(content: Json): string {
  if (typeof content === 'string') return content;
  if (content === null) return '';

  const texts = (Array.isArray(content) ? content : [content]).map((part) =>
    isJsonObject(part) && firstText(part.type)?.endsWith('text') ? firstText(part.text) : null,
  );
  return texts.includes(null) ? JSON.stringify(content) : texts.join('\n');
}

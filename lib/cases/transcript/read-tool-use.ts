import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { parseJson, parseJsonAsWritten } from '@/lib/core/parse-json';
import type { Part } from '../schema';
import { isAttachment } from './describe-part';
import { firstText } from './first-text';
import { outcomeOf } from './tool-outcome';

/** The vendors add tools often, and name their items by these patterns. */
const CALL = /(_call|(^|_)tool_use)$/;
const RESULT = /(_call_output|_call_result|(^|_)tool_result|^tool_search_output)$/;

/** OpenAI runs these itself, and one item holds both the call and what came of it. */
const HOSTED = /^(web_search|file_search|code_interpreter|image_generation|mcp|hosted_tool)_call$/;

/** The parts of an item that is a call, a result or both; otherwise null. */
export function readToolItem(kind: string, item: JsonObject): Part[] | null {
  if (HOSTED.test(kind)) return hostedCall(kind, item);
  if (kind === 'invalid_tool_call') return invalidCall(item);
  if (CALL.test(kind)) return [toolCall(item)];
  return RESULT.test(kind) ? [toolResult(item)] : null;
}

export function toolCall(call: JsonObject): Extract<Part, { type: 'tool_call' }> {
  const tool = [call.function, call.custom].find(isJsonObject) ?? call;
  const builtIn = firstText(call.type)?.match(/^(?!function_|.*tool_call)(\w+)_call$/)?.[1];
  const asked = tool.arguments ?? tool.args ?? tool.input;
  const done = tool.action ?? tool.actions ?? tool.operation ?? tool.queries ?? tool.code;
  return {
    type: 'tool_call',
    callId: firstText(call.call_id, call.callId, call.id),
    name: firstText(tool.name, builtIn) ?? 'unnamed tool',
    arguments: jsonIfAny(asked ?? done ?? tool.revised_prompt ?? null),
    ref: 0,
  };
}

export function toolResult(result: JsonObject): Extract<Part, { type: 'tool_result' }> {
  const { content, attachments } = readOutput(result.content ?? result.output ?? result.tools);
  const outcome = outcomeOf(result, content);
  const { tool_call_id, toolCallId, tool_use_id, call_id, callId, id } = result;
  const isShell = result.type === 'local_shell_call_output';
  return {
    type: 'tool_result',
    callId: firstText(tool_call_id, toolCallId, tool_use_id, call_id, callId, isShell && id),
    name: firstText(result.name),
    content,
    outcome: outcome === 'empty' && attachments.length > 0 ? 'ok' : outcome,
    answers: null,
    ...(attachments.length > 0 && { attachments }),
  };
}

function hostedCall(kind: string, item: JsonObject): Part[] {
  const call = toolCall(item);
  const image = kind === 'image_generation_call' && item.result;
  const output = image
    ? { type: 'image', data: image }
    : (item.error ?? item.output ?? item.outputs ?? item.results);
  // These items leave their results out unless asked, which must not pass for finding nothing.
  if (output == null && item.status !== 'failed') return [call];

  const status = item.error ? 'failed' : (item.status ?? null);
  return [call, toolResult({ callId: call.callId, output: output ?? null, status })];
}

/** LangChain's record of a call that the model wrote wrongly, so that it never ran. */
export function invalidCall(item: JsonObject): Part[] {
  const call = toolCall(item);
  const output = item.error ?? 'The call could not be read.';
  return [call, toolResult({ callId: call.callId, output, status: 'failed' })];
}

/** Tools pass JSON as text, and models do not always finish it. */
export function jsonIfAny(value: Json, parse = parseJson): Json {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return parse(value);
  } catch {
    return value;
  }
}

/** For reading by a person: 50.10 stays 50.10. */
export function asWritten(value: Json): Json {
  return jsonIfAny(value, parseJsonAsWritten);
}

function readOutput(output: Json | undefined): { content: string; attachments: JsonObject[] } {
  if (output == null || typeof output === 'string') {
    return { content: output ?? '', attachments: [] };
  }
  const blocks = [output].flat();
  const attachments = blocks.filter(isJsonObject).filter(isAttachment);
  const texts = blocks.map(textOf).filter((text) => text !== null);
  return texts.length + attachments.length === blocks.length
    ? { content: texts.join('\n'), attachments }
    : { content: JSON.stringify(output), attachments: [] };
}

function textOf(block: Json): string | null {
  const isText = isJsonObject(block) && firstText(block.type)?.endsWith('text');
  return isText ? firstText(block.text) : null;
}

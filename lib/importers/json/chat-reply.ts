import { HoldpointError } from '@/lib/core/error';
import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { parseJsonAsWritten } from '@/lib/core/parse-json';

/**
 * The output inside a chat API's reply (OpenAI, Anthropic or Gemini, alone or as a line of a
 * batch), or why it has none. Any other object stays as it is.
 */
export function openChatReply(given: JsonObject): JsonObject | string {
  const isBatchLine = 'custom_id' in given && ('response' in given || 'result' in given);
  const reply = at(given, 'response', 'body') ?? at(given, 'result', 'message') ?? given;
  const answers = answersIn(reply);
  if (!answers) {
    const hasFailed =
      isBatchLine && (given.error ?? at(given, 'result', 'error') ?? at(reply, 'error'));
    return hasFailed ? 'This request of the batch failed. Run it again.' : given;
  }

  const output = answers.map(objectIn).find((answer) => answer !== null);
  if (!output) return "This model's reply holds no whole JSON object. Run the extraction again.";

  const id = isBatchLine ? given.custom_id : undefined;
  const extractor = at(reply, 'model') ?? at(reply, 'modelVersion');
  // What the model calls "id" is one of its fields, where the request has an id of its own.
  const document = id === undefined ? output : { document_id: id, ...output };
  return extractor === undefined ? document : { extractor, ...document };
}

/** A tool's arguments come before any text. Null if this is no reply. */
function answersIn(reply: Json): (Json | undefined)[] | null {
  const message = at(reply, 'choices', 0, 'message');
  if (at(message, 'role') === 'assistant') {
    return [at(message, 'tool_calls', 0, 'function', 'arguments'), at(message, 'content')];
  }

  const parts = partsOf(reply);
  if (!parts) return null;
  return [['input'], ['arguments'], ['functionCall', 'args'], ['text']].flatMap((path) =>
    parts.map((part) => at(part, ...path)),
  );
}

function partsOf(reply: Json): Json[] | null {
  if (at(reply, 'role') === 'assistant') return listAt(reply, 'content');
  if (at(reply, 'object') === 'response') {
    return listAt(reply, 'output')?.flatMap((item) => listAt(item, 'content') ?? [item]) ?? null;
  }
  return listAt(reply, 'candidates', 0, 'content', 'parts');
}

/** An object, or one that is written as text, with or without a code fence. */
export function objectIn(answer: Json | undefined): JsonObject | null {
  if (typeof answer !== 'string') return isJsonObject(answer) ? answer : null;

  const text = (answer.split(/```(?:json)?/i)[1] ?? answer).trim();
  try {
    const parsed = parseJsonAsWritten(answer.trimStart().startsWith('{') ? answer : text);
    return isJsonObject(parsed) ? parsed : null;
  } catch (error) {
    if (error instanceof HoldpointError) return null;
    throw error;
  }
}

function at(json: Json | undefined, ...path: (string | number)[]): Json | undefined {
  const step = (node: Json | undefined, key: string | number): Json | undefined => {
    if (typeof key === 'number') return Array.isArray(node) ? node[key] : undefined;
    return isJsonObject(node) ? node[key] : undefined;
  };
  return path.reduce(step, json) ?? undefined;
}

function listAt(json: Json, ...path: (string | number)[]): Json[] | null {
  const list = at(json, ...path);
  return Array.isArray(list) ? list : null;
}

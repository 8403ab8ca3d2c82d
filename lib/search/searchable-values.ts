import { readMessage } from '@/lib/cases/transcript/read-message';
import { jsonIfAny } from '@/lib/cases/transcript/read-tool-use';
import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';

/** Members of an unknown part that tell its form, and not what it says. */
const framing = ['type', 'role'];

/** Never the names of members, which every case has. */
export function valuesIn(json: Json, skipped: string[] = []): string[] {
  if (typeof json === 'string' || typeof json === 'number') return [String(json)];
  if (Array.isArray(json)) return json.flatMap((item) => valuesIn(item, skipped));
  if (!isJsonObject(json)) return [];
  return Object.entries(json).flatMap(([name, value]) =>
    skipped.includes(name) ? [] : valuesIn(value, skipped),
  );
}

/** Leaves out the system prompt: it is the same on every case, and would make them all match. */
export function valuesInMessage(raw: JsonObject): string[] {
  const { role, parts } = readMessage(raw);
  if (role === 'system') return [];

  return parts.flatMap((part) => {
    if (part.type === 'tool_call') return valuesIn(part.arguments);
    if (part.type === 'tool_result') return valuesIn(jsonIfAny(part.content));
    if ('text' in part) return valuesIn(part.text);
    return 'value' in part ? valuesIn(part.value, framing).filter(isReadable) : [];
  });
}

/** As opposed to an image or a sound in base64. */
function isReadable(value: string): boolean {
  return !/^[!-~]{500}/.test(value);
}

import type { Json, JsonObject } from '@/lib/core/json';

// Messages in the form of OpenAI's Chat API.

export const instructions: JsonObject = {
  role: 'system',
  content:
    'You are the support agent of Larkspur Air, a fictional airline. You may refund up to ' +
    '$500.00. Hand over to a person when a customer asks for one, when policy is silent, when ' +
    'an exception is needed, or when you cannot get further.',
};

export function customer(content: string): JsonObject {
  return { role: 'user', content };
}

export function agent(content: string): JsonObject {
  return { role: 'assistant', content };
}

export function toolUse(name: string, args: JsonObject, result: Json): JsonObject[] {
  const id = `call_${name}`;
  const call = { id, type: 'function', function: { name, arguments: JSON.stringify(args) } };
  const content = typeof result === 'string' ? result : JSON.stringify(result);
  return [
    { role: 'assistant', content: null, tool_calls: [call] },
    { role: 'tool', tool_call_id: id, content },
  ];
}

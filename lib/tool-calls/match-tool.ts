import type { Json } from '@/lib/core/json';
import type { ToolCall, ToolRule } from './schema';

/** Every action that a call stands for. */
export function actionsFor(
  call: Pick<ToolCall, 'tool_name' | 'tool_input'>,
  rules: ToolRule[],
): string[] {
  const matching = rules.filter(
    ({ tool, inputContains }) =>
      (tool.endsWith('*')
        ? call.tool_name.startsWith(tool.slice(0, -1))
        : call.tool_name === tool) &&
      (inputContains === null || contains(call.tool_input, fold(inputContains))),
  );
  return [...new Set(matching.map(({ action }) => action))];
}

function contains(value: Json, sought: string): boolean {
  if (typeof value !== 'object' || value === null) return fold(String(value)).includes(sought);
  return Object.values(value).some((member) => contains(member, sought));
}

function fold(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ');
}

import type { Message, Part } from '@/lib/cases/schema';

type PartOf<Type> = Extract<Part, { type: Type }>;

/** A call with its result. Either may be missing from what the agent sent. */
export interface ToolUse {
  call?: PartOf<'tool_call'>;
  result?: PartOf<'tool_result'>;
}

export type Turn = { key: string; at: string } & (
  { role: Message['role']; part: PartOf<'text' | 'other'> } | { role: 'tools'; uses: ToolUse[] }
);

/** The transcript as it is read: each result beside its call, and a run of calls as one turn. */
export function toTurns(messages: Message[]): Turn[] {
  const turns: Turn[] = [];
  const calls = new Map<number | null, ToolUse>();

  function addUse(key: string, at: string, use: ToolUse): ToolUse {
    const last = turns.at(-1);
    if (last?.role === 'tools') last.uses.push(use);
    else turns.push({ key, at, role: 'tools', uses: [use] });
    return use;
  }

  for (const { id, role, parts, recordedAt: at } of messages) {
    for (const [index, part] of parts.entries()) {
      const key = `${id}.${index}`;
      if (part.type === 'tool_call') calls.set(part.ref, addUse(key, at, { call: part }));
      else if (part.type === 'tool_result')
        (calls.get(part.answers) ?? addUse(key, at, {})).result = part;
      else turns.push({ key, at, role, part });
    }
  }
  return turns;
}

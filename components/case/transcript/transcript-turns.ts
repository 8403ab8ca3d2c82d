import type { Message, Part } from '@/lib/cases/schema';

export type PartOf<Type> = Extract<Part, { type: Type }>;

/** A call with its result. Either may be missing from what the agent sent. */
export interface ToolUse {
  call?: PartOf<'tool_call'>;
  result?: PartOf<'tool_result'>;
  callMessageId?: string;
  resultMessageId?: string;
}

interface Placed {
  key: string;
  at: string;
  /** Of the message that it begins in. */
  position: number;
}

export type Turn = Placed &
  (
    | { role: Message['role']; messageId: string; parts: PartOf<'text' | 'other'>[] }
    | { role: 'tools'; uses: ToolUse[] }
  );

const MOST_USES_IN_A_TURN = 50;

/**
 * The transcript as it is read: each result beside its call, and a run of calls as one turn. No
 * run goes on past a position in `breaks`.
 */
export function toTurns(messages: Message[], breaks: number[] = []): Turn[] {
  const turns: Turn[] = [];
  const calls = new Map<number | null, ToolUse>();

  function addUse(placed: Placed, use: ToolUse): ToolUse {
    const last = turns.at(-1);
    const goesOn =
      last?.role === 'tools' &&
      last.uses.length < MOST_USES_IN_A_TURN &&
      !breaks.some((position) => position > last.position && position <= placed.position);
    if (goesOn) last.uses.push(use);
    else turns.push({ ...placed, role: 'tools', uses: [use] });
    return use;
  }

  for (const [position, { id, role, parts, recordedAt }] of messages.entries()) {
    for (const [index, part] of parts.entries()) {
      const placed = { key: `${id}.${index}`, at: recordedAt, position };
      const last = turns.at(-1);
      if (part.type === 'tool_call') {
        calls.set(part.ref, addUse(placed, { call: part, callMessageId: id }));
      } else if (part.type === 'tool_result') {
        const use = calls.get(part.answers) ?? addUse(placed, {});
        Object.assign(use, { result: part, resultMessageId: id });
      } else if (last && last.role !== 'tools' && last.messageId === id) last.parts.push(part);
      else turns.push({ ...placed, role, messageId: id, parts: [part] });
    }
  }
  return turns;
}

export function isIn(messageId: string, { callMessageId, resultMessageId }: ToolUse): boolean {
  return callMessageId === messageId || resultMessageId === messageId;
}

/** Where a message is shown. One that says something and holds results leads to the results. */
export function findTurn(turns: Turn[], messageId: string): Turn | undefined {
  const tools = (turn: Turn): ToolUse[] => (turn.role === 'tools' ? turn.uses : []);
  return (
    turns.find((turn) => tools(turn).some((use) => use.resultMessageId === messageId)) ??
    turns.find((turn) => turn.role !== 'tools' && turn.messageId === messageId) ??
    turns.find((turn) => tools(turn).some((use) => isIn(messageId, use)))
  );
}

export function failedUses(turns: Turn[]): ToolUse[] {
  return turns.flatMap((turn) =>
    turn.role === 'tools' ? turn.uses.filter(({ result }) => result?.outcome === 'failed') : [],
  );
}

/** The calls that worked since the customer last spoke, before this one. They may have had effects. */
export function workedBefore(turns: Turn[], use: ToolUse): ToolUse[] {
  const end = turns.findIndex((turn) => turn.role === 'tools' && turn.uses.includes(use));
  const upToIt = turns.slice(0, end + 1);
  const uses = upToIt
    .slice(upToIt.findLastIndex(({ role }) => role === 'user') + 1)
    .flatMap((turn) => (turn.role === 'tools' ? turn.uses : []));
  return uses
    .slice(0, uses.indexOf(use))
    .filter(({ result }) => result && result.outcome !== 'failed');
}

export function nameOf({ call, result }: ToolUse): string {
  return call?.name ?? result?.name ?? 'unnamed tool';
}

import type { ReactNode } from 'react';
import type { Message } from '@/lib/cases/schema';
import type { Turn } from './transcript-turns';

/** What people added to the conversation: a TurnRow or a TurnDivider. */
export interface Insert {
  key: string;
  /** It follows the last message that was recorded at or before this ISO time. */
  at: string;
  node: ReactNode;
}

/** An insert comes before the message at its position. */
type PlacedInsert = Insert & { position: number };

export interface Fold {
  key: string;
  folded: (Turn | PlacedInsert)[];
}

/** Positions of messages, the last not included. */
export type Range = [from: number, to: number];

export function placeInserts(messages: Message[], inserts: Insert[]): PlacedInsert[] {
  return inserts
    .map((insert) => ({ ...insert, at: new Date(insert.at).toISOString() }))
    .sort((a, b) => a.at.localeCompare(b.at))
    .map((insert) => ({
      ...insert,
      position: messages.findLastIndex(({ recordedAt }) => recordedAt <= insert.at) + 1,
    }));
}

/** Turns and inserts in order, with each stretch outside the open ranges as one fold. */
export function toRows(
  turns: Turn[],
  inserts: PlacedInsert[],
  open: Range[],
): (Turn | PlacedInsert | Fold)[] {
  const rows: (Turn | PlacedInsert | Fold)[] = [];
  for (const row of [...inserts, ...turns].sort((a, b) => a.position - b.position)) {
    const last = rows.at(-1);
    if (open.some(([from, to]) => row.position >= from && row.position < to)) rows.push(row);
    else if (last && 'folded' in last) last.folded.push(row);
    else rows.push({ key: `fold.${row.key}`, folded: [row] });
  }
  return rows;
}

const LATEST_TURNS = 5;
const LATEST_CHARACTERS = 600;
const MOST_TURNS_AT_FIRST = 20;
const FEWEST_WORTH_FOLDING = 3;

/** Where the latest exchange begins: at a message of the customer's, if there is one near. */
export function startOfLatest(turns: Turn[]): number {
  const first = turns.findIndex(({ role }) => role !== 'system');
  if (first === -1) return 0;

  let start = turns.length;
  let characters = 0;
  while (start > first && turns.length - start < MOST_TURNS_AT_FIRST) {
    const turn = turns[--start];
    characters += turn ? lengthOf(turn) : 0;
    const isEnough = turns.length - start >= LATEST_TURNS || characters >= LATEST_CHARACTERS;
    if (isEnough && turn?.role === 'user') break;
  }
  return turns[start - first < FEWEST_WORTH_FOLDING ? first : start]?.position ?? 0;
}

function lengthOf(turn: Turn): number {
  if (turn.role === 'tools') return 0;
  return turn.parts.reduce((sum, part) => sum + (part.type === 'text' ? part.text.length : 0), 0);
}

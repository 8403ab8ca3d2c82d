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

const LATEST_TURNS = 7;
const LATEST_CHARACTERS = 800;
const MOST_TURNS_AT_FIRST = 20;

/** Where the latest exchange begins: what fits a screen, and back to the customer's last words. */
export function startOfLatest(turns: Turn[]): number {
  const latest = turns.slice(-MOST_TURNS_AT_FIRST);
  const customersLast = latest.findLastIndex(({ role }) => role === 'user');
  const first = latest.findIndex((turn, index) => {
    const rest = latest.slice(index);
    const characters = rest.reduce((sum, each) => sum + lengthOf(each), 0);
    const fits = rest.length <= LATEST_TURNS && characters <= LATEST_CHARACTERS;
    return turn.role !== 'system' && (fits || index === customersLast);
  });
  return latest.at(first)?.position ?? 0;
}

function lengthOf(turn: Turn): number {
  if (turn.role === 'tools') return 0;
  return turn.parts.reduce((sum, part) => sum + (part.type === 'text' ? part.text.length : 0), 0);
}

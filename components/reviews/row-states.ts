import { Check, CircleDot, EyeOff, type LucideIcon, Pencil, Plus, X } from 'lucide-react';
import type { Tone } from '@/components/ui/tone';
import type { Mark } from '@/components/viewer/mark';
import type { Row, RowState } from './rows';

interface Look {
  word: string;
  tone: Tone;
  icon?: LucideIcon;
}

export const looks: Record<RowState, Look> = {
  correct: { word: 'Correct', tone: 'ok', icon: Check },
  corrected: { word: 'Corrected', tone: 'info', icon: Pencil },
  missed: { word: 'Added', tone: 'info', icon: Plus },
  invented: { word: 'Not there', tone: 'danger', icon: X },
  unreadable: { word: 'Unreadable', tone: 'warn', icon: EyeOff },
  editing: { word: 'Editing', tone: 'info', icon: Pencil },
  open: { word: 'To check', tone: 'neutral', icon: CircleDot },
  unchecked: { word: 'Unchecked', tone: 'neutral' },
};

/** "3 correct, 1 corrected, 1 unchecked". */
export function summarize(rows: Row[]): string {
  return Object.entries(looks)
    .map(([state, { word }]) => ({ word, total: rows.filter((row) => row.state === state).length }))
    .filter(({ total }) => total > 0)
    .map(({ word, total }) => `${total} ${word.toLowerCase()}`)
    .join(', ');
}

export function toMark({ name, value, box, span, state }: Row): Mark {
  const { word, tone } = looks[state];
  const isJudged = tone !== 'neutral';
  return {
    name,
    value,
    box,
    span,
    tone: isJudged ? tone : undefined,
    word: isJudged ? word : undefined,
  };
}

import type { ReactNode } from 'react';
import { count } from '@/lib/core/words';
import type { Fold, Range } from './transcript-rows';
import { failedUses, type Turn } from './transcript-turns';

const ROWS_AT_A_TIME = 200;

interface Props {
  fold: Fold;
  /** Which end of a long fold opens. */
  side: 'earlier' | 'later';
  onOpen: (range: Range) => void;
}

export function UnfoldButton({ fold: { folded }, side, onOpen }: Props): ReactNode {
  const opened =
    side === 'earlier' ? folded.slice(-ROWS_AT_A_TIME) : folded.slice(0, ROWS_AT_A_TIME);
  const turns = folded.filter((row): row is Turn & typeof row => 'role' in row);
  const failed = failedUses(turns).length;
  const others = folded.length - turns.filter(({ role }) => role === 'system').length;

  const all = [
    others < folded.length && 'system prompt',
    others > 0 && count(others, `${side} message`),
  ];
  const label =
    opened.length < folded.length
      ? `${opened.length} of ${count(others, `${side} message`)}`
      : all.filter(Boolean).join(' and ');

  return (
    <button
      className="link"
      onClick={() => onOpen([opened[0]?.position ?? 0, (opened.at(-1)?.position ?? 0) + 1])}
    >
      Show {label}
      {failed > 0 && (
        <span className="font-medium text-danger"> ({count(failed, 'failed call')})</span>
      )}
    </button>
  );
}

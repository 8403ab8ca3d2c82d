'use client';

import { memo, type ReactNode, useEffect, useRef } from 'react';
import { Disclosure } from '@/components/ui/disclosure';
import { Sought } from '../long-text';
import type { Jump } from './jump';
import { Speech } from './speech';
import { ToolUses } from './tool-uses';
import type { Turn } from './transcript-turns';
import { TurnRow } from './turn-row';

interface Props {
  turn: Turn;
  customer: string;
  showsTime: boolean;
  /** The latest jump to this turn. It mounts the turn anew, unfolded. */
  jump?: Jump;
}

export const TurnItem = memo(function TurnItem({
  turn,
  customer,
  showsTime,
  jump,
}: Props): ReactNode {
  const item = useRef<HTMLLIElement>(null);
  const speakers = {
    user: customer,
    assistant: 'Agent',
    system: 'System',
    other: 'Other',
    tool: '',
    tools: '',
  };

  useEffect(() => {
    const target = jump && item.current?.querySelector<HTMLElement>('[aria-current]');
    if (!target) return;
    target.focus({ preventScroll: true });
    const mark = item.current?.querySelector('mark');
    (mark ?? target).scrollIntoView({ block: mark ? 'center' : 'start' });
  }, [jump]);

  return (
    <li ref={item} data-position={turn.position} tabIndex={-1}>
      <TurnRow
        speaker={speakers[turn.role]}
        at={showsTime ? turn.at : undefined}
        muted={turn.role !== 'user'}
      >
        <Content key={jump?.number} turn={turn} jump={jump} />
      </TurnRow>
    </li>
  );
}, isSame);

function Content({ turn, jump }: Pick<Props, 'turn' | 'jump'>): ReactNode {
  if (turn.role === 'tools') return <ToolUses uses={turn.uses} jump={jump} />;

  const speech = (
    <div
      aria-current={jump && 'location'}
      tabIndex={jump && -1}
      className="-mx-1 scroll-my-12 rounded-sm px-1 aria-[current]:bg-info-tint"
    >
      <Sought value={jump?.value}>
        <Speech parts={turn.parts} />
      </Sought>
    </div>
  );
  if (turn.role !== 'system') return speech;
  return (
    <Disclosure summary="Instructions to the agent" defaultOpen={jump !== undefined}>
      {speech}
    </Disclosure>
  );
}

/** A new message makes every turn anew, but only a run of calls can have changed. */
function isSame(a: Props, b: Props): boolean {
  return (
    a.customer === b.customer &&
    a.showsTime === b.showsTime &&
    a.jump === b.jump &&
    progressOf(a.turn) === progressOf(b.turn)
  );
}

function progressOf(turn: Turn): string {
  return turn.role === 'tools' ? turn.uses.map(({ result }) => Boolean(result)).join() : '';
}

'use client';

import { type ReactNode, useMemo, useState } from 'react';
import { cn } from '@/components/ui/cn';
import { Disclosure } from '@/components/ui/disclosure';
import { Heading } from '@/components/ui/heading';
import { Value } from '@/components/ui/value';
import type { Message } from '@/lib/cases/schema';
import { count, humanize } from '@/lib/core/words';
import { ToolUses } from './tool-uses';
import { toTurns, type Turn } from './transcript-turns';

const TURNS_AT_A_TIME = 200;

interface Props {
  messages: Message[];
  /** What to call the customer. */
  customer: string;
}

export function Transcript({ messages, customer }: Props): ReactNode {
  const turns = useMemo(() => toTurns(messages), [messages]);
  const [hidden, setHidden] = useState(Math.max(0, turns.length - TURNS_AT_A_TIME));
  const speakers = { user: customer, assistant: 'Agent', system: 'System', other: 'Other' };

  const showEarlier = hidden > 0 && (
    <button className="link" onClick={() => setHidden(Math.max(0, hidden - TURNS_AT_A_TIME))}>
      Show {count(Math.min(hidden, TURNS_AT_A_TIME), 'earlier message')}
    </button>
  );

  return (
    <section aria-label="Transcript">
      <Heading aside={showEarlier}>Transcript</Heading>
      {turns.length === 0 && <p className="meta">The agent sent no transcript.</p>}
      <ol>
        {turns.slice(hidden).map((turn) => (
          <li
            key={turn.key}
            className={cn(
              'grid grid-cols-[3.75rem_minmax(0,1fr)] items-baseline gap-2 py-0.75',
              turn.role !== 'user' && 'text-ink-2',
            )}
          >
            <span
              className={cn('truncate text-xs font-medium', turn.role !== 'user' && 'text-ink-3')}
            >
              {turn.role !== 'tools' && turn.role !== 'tool' && speakers[turn.role]}
            </span>
            <TurnContent turn={turn} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function TurnContent({ turn }: { turn: Turn }): ReactNode {
  if (turn.role === 'tools') return <ToolUses uses={turn.uses} />;

  const { part } = turn;
  if (part.type === 'other') {
    return (
      <Disclosure summary={humanize(part.kind)}>
        <Value value={part.value} />
      </Disclosure>
    );
  }

  const text = <p className="wrap-anywhere whitespace-pre-wrap">{emphasise(part.text.trim())}</p>;
  return turn.role === 'system' ? (
    <Disclosure summary="Instructions to the agent">{text}</Disclosure>
  ) : (
    text
  );
}

/** Models write `**Total**`. It is set in bold, and every character stays as it was sent. */
function emphasise(text: string): ReactNode {
  return text
    .split(/(\*\*[^*\n]+\*\*)/)
    .map((piece, index) => (index % 2 === 1 ? <b key={index}>{piece}</b> : piece));
}

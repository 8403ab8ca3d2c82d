'use client';

import { ArrowDown } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { count } from '@/lib/core/words';
import type { Turn } from './transcript-turns';

const MOST_READ_ALOUD = 300;

/** The end of the transcript. It tells of what arrives, and scrolls only when asked to. */
export function NewMessages({ turns, customer }: { turns: Turn[]; customer: string }): ReactNode {
  const end = useRef<HTMLDivElement>(null);
  const spoken = turns.filter(({ role }) => role === 'user' || role === 'assistant');
  const total = spoken.length;
  const [atFirst] = useState(total);
  const [{ seen, judged }, setView] = useState({ seen: total, judged: total });

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      const isInView = entries.at(-1)?.isIntersecting;
      setView(({ seen }) => ({ seen: isInView ? total : seen, judged: total }));
    });
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, [total]);

  function showFirstUnseen(): void {
    const row = end.current?.parentElement?.querySelector<HTMLElement>(
      `[data-position="${spoken[seen]?.position}"]`,
    );
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'start' });
    setView({ seen: total, judged: total });
  }

  const latest = total > atFirst ? spoken.at(-1) : undefined;
  return (
    <>
      <div ref={end} className="relative -top-2 h-px" />
      <p aria-live="polite" className="sr-only">
        {latest && <span key={latest.key}>{describe(latest, customer)}</span>}
      </p>
      <div className="pointer-events-none sticky bottom-0 flex h-0 items-end justify-center">
        {judged > seen && (
          <Button
            icon={ArrowDown}
            onClick={showFirstUnseen}
            className="pointer-events-auto shadow-card"
          >
            {count(judged - seen, 'new message')}
          </Button>
        )}
      </div>
    </>
  );
}

function describe(turn: Turn, customer: string): string {
  const parts = turn.role === 'tools' ? [] : turn.parts;
  const text = parts.map((part) => (part.type === 'text' ? part.text : '')).join(' ');
  const speaker = turn.role === 'user' ? customer : 'the agent';
  return `New message from ${speaker}. ${text.slice(0, MOST_READ_ALOUD)}`;
}

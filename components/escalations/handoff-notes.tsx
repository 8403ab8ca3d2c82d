'use client';

import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CheckedSummary } from '@/components/case/values/summary-check';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Heading } from '@/components/ui/heading';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { Value } from '@/components/ui/value';
import { VoiceBox } from '@/components/ui/voice';
import type { Handoff } from '@/lib/escalations/schema';
import { triggerWording } from './wording';

interface NotesProps {
  handoffs: Handoff[];
  /** Leaves out the handoffs before this one. */
  from?: number;
}

export function HandoffNotes({ handoffs, from = 0 }: NotesProps): ReactNode {
  if (from >= handoffs.length) return null;
  return (
    <div className="flex flex-col gap-2">
      {handoffs.slice(from).map(({ summary, trigger, agentName, createdAt }, index) => (
        <VoiceBox key={index} of="agent" label="Agent says · not checked">
          <Summary summary={summary} />
          <p className="meta mt-1">
            {agentName}, <Time value={createdAt} />
            {handoffs.length > 1 && ` · ${triggerWording[trigger].label}`}
            {from + index > 0 && ' · escalated again'}
          </p>
        </VoiceBox>
      ))}
    </div>
  );
}

const LONG_SUMMARY = 600;

/** A long one is folded, so that the decision stays on screen. */
function Summary({ summary }: Pick<Handoff, 'summary'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!summary) return <p>The agent left no summary.</p>;

  const isLong = summary.length > LONG_SUMMARY;
  return (
    <>
      <p className={cn('whitespace-pre-wrap', isLong && !isOpen && 'line-clamp-6')}>
        <CheckedSummary summary={summary} />
      </p>
      {isLong && (
        <button
          type="button"
          className="meta link"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? 'Show less' : 'Show the whole summary'}
        </button>
      )}
    </>
  );
}

export function UnreadParts({ handoffs }: { handoffs: Handoff[] }): ReactNode {
  const parts = handoffs.flatMap(({ unread }) => unread);
  if (parts.length === 0) return null;

  const aside = (
    <State tone="warn" icon={TriangleAlert}>
      Kept as the agent sent it
    </State>
  );
  return (
    <section aria-label="Could not be read">
      <Heading aside={aside}>Could not be read</Heading>
      <Card className="divide-y">
        {parts.map(({ pointer, detail, value }, index) => (
          <div key={index} className="px-3 py-2">
            <p className="meta wrap-anywhere">
              <code className="text-ink">{pointer.slice(1)}</code> {detail}
            </p>
            <Value value={value} />
          </div>
        ))}
      </Card>
    </section>
  );
}

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckedSummary } from '@/components/case/values/summary-check';
import { Card } from '@/components/ui/card';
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
          <p className="whitespace-pre-wrap">
            {summary ? <CheckedSummary summary={summary} /> : 'The agent left no summary.'}
          </p>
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

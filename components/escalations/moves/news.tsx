'use client';

import { MessageSquare } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMessages } from '@/components/case/transcript/use-messages';
import { Undelivered } from '@/components/conversation/undelivered';
import { Note } from '@/components/ui/note';
import type { Escalation } from '@/lib/escalations/schema';
import { HandoffNotes } from '../handoff-notes';

interface Props {
  escalation: Escalation;
  /** As it stood when the dialog opened. */
  before: Escalation;
}

/** What has arrived behind a dialog, where the person cannot see it. */
export function News({ escalation, before }: Props): ReactNode {
  const messages = useMessages(escalation.case).data;
  const [seen, setSeen] = useState<number>();
  if (messages && seen === undefined) setSeen(messages.length);
  const written = (messages ?? [])
    .slice(seen)
    .filter(({ role }) => role === 'user')
    .flatMap(({ parts }) => parts.flatMap((part) => (part.type === 'text' ? part.text : [])));

  return (
    <>
      <HandoffNotes handoffs={escalation.handoffs} from={before.handoffs.length} />
      {written.map((text, index) => (
        <Note key={index} role="status" tone="info" icon={MessageSquare}>
          <b>The customer has just written:</b> <span className="whitespace-pre-wrap">{text}</span>
        </Note>
      ))}
      <Undelivered caseKey={escalation.case} />
    </>
  );
}

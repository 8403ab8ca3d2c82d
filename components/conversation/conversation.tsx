'use client';

import type { ReactNode } from 'react';
import { firstName } from '@/components/case/customer-name';
import { type Insert, Transcript } from '@/components/case/transcript/transcript';
import { TurnDivider } from '@/components/case/transcript/turn-row';
import { ErrorNote } from '@/components/ui/error-note';
import { Time } from '@/components/ui/time';
import { useMe } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import type { Reply } from '@/lib/conversation/schema';
import { limits } from '@/lib/core/limits';
import type { CaseFile } from '@/lib/desk/schema';
import { escalationEvents } from '@/lib/events/types/escalations';
import { NoteRow } from './note-row';
import { ReplyRow } from './reply-row';
import { useNotes } from './use-notes';

/** The events that mark a place in the conversation. A customer's message speaks for itself. */
const moveTypes = Object.keys(escalationEvents)
  .filter((type) => type !== 'escalation.customer_wrote')
  .join();

type Props = Pick<CaseFile, 'customer' | 'replies' | 'conversation'> & { caseKey: string };

/** The transcript, with what people did, replied and noted in between. */
export function Conversation({ caseKey, customer, replies, conversation }: Props): ReactNode {
  const me = useMe();
  const notes = useNotes(caseKey);
  const query = { case: caseKey, type: moveTypes, limit: limits.pageSize };
  const moves = useApiList('GET /activity', { query });

  const speaker = ({ id, name }: { id: string; name: string }): string =>
    id === me.id ? 'You' : (firstName({ name }) ?? name);
  const myEscalation = conversation.heldBy?.id === me.id ? conversation.escalationId : null;

  // Of those with one time, a move comes before the note that explains it.
  const inserts: Insert[] = [
    ...(moves.data ?? []).toReversed().map(({ id, at, actor, summary }) => ({
      key: id,
      at,
      node: (
        <TurnDivider>
          {actor.id === me.id ? summary.replace(actor.name, 'You') : summary} ·{' '}
          <Time value={at} format="clock" />
        </TurnDivider>
      ),
    })),
    ...(notes.data ?? []).toReversed().map((note) => ({
      key: note.id,
      at: note.createdAt,
      node: <NoteRow note={note} speaker={speaker(note.author)} />,
    })),
    ...replies.map((reply) => ({
      key: reply.id,
      at: reply.createdAt,
      node: (
        <ReplyRow
          reply={reply}
          speaker={speaker(reply.author)}
          resendOn={isUnsent(reply, replies) ? myEscalation : null}
        />
      ),
    })),
  ];

  return (
    <>
      <Transcript
        caseKey={caseKey}
        customer={firstName(customer) ?? 'Customer'}
        inserts={inserts}
      />
      {!notes.data && <ErrorNote error={notes.error} onRetry={notes.refetch} />}
    </>
  );
}

/** It failed, and the same words have not been sent since. */
function isUnsent(reply: Reply, all: Reply[]): boolean {
  const later = all.slice(all.indexOf(reply) + 1);
  return reply.status === 'failed' && !later.some(({ text }) => text === reply.text);
}

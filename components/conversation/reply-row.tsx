'use client';

import { Check, Clock, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { TurnRow } from '@/components/case/transcript/turn-row';
import { State } from '@/components/ui/state';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import type { Reply } from '@/lib/conversation/schema';

const states = {
  pending: { label: 'Pending delivery', tone: 'warn', icon: Clock },
  delivered: { label: 'Delivered', tone: 'ok', icon: Check },
  failed: { label: 'Not delivered', tone: 'danger', icon: TriangleAlert },
} as const;

interface Props {
  reply: Reply;
  speaker: string;
  /** The escalation through which the person at the screen may send it again. */
  resendOn: string | null;
}

export function ReplyRow({ reply, speaker, resendOn }: Props): ReactNode {
  const { id, text, status, failure, createdAt } = reply;
  const { label, ...look } = states[status];
  const send = useApiMutation('POST /escalations/{id}/replies');

  function resend(escalationId: string): void {
    send.mutate(
      {
        params: { id: escalationId },
        body: { text },
        idempotencyKey: `again ${escalationId} ${id}`,
      },
      { onError: (error) => announce(error.message, 'danger') },
    );
  }

  return (
    <TurnRow speaker={speaker} at={createdAt}>
      <p className="whitespace-pre-wrap">{text}</p>
      <p className="meta flex flex-wrap items-center gap-x-2">
        <State {...look}>{label}</State>
        {failure}
        {resendOn && (
          <button className="link" onClick={() => resend(resendOn)}>
            Send again
          </button>
        )}
      </p>
    </TurnRow>
  );
}

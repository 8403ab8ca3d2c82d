'use client';

import { type ReactNode, useState } from 'react';
import { SmallButton } from '@/components/case/small-button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { Time } from '@/components/ui/time';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import type { Mark } from '@/lib/core/mark';

const subjects = {
  escalation: {
    path: '/escalations/{id}/unnecessary',
    word: 'unnecessary',
    offer: 'Mark as unnecessary',
    description: 'The agent could have dealt with this by itself. It counts on the scorecard.',
  },
  hold: {
    path: '/holds/{id}/false',
    word: 'false',
    offer: 'This hold was not needed',
    description: 'Nothing was really wrong. It counts on the scorecard, and lifts nothing.',
  },
} as const;

interface Props {
  of: keyof typeof subjects;
  id: string;
  mark: Mark | null;
  canMark: boolean;
  /** Further buttons. */
  children?: ReactNode;
}

/** Whether something should have reached a person at all. */
export function MarkLine({ of, id, mark, canMark, children }: Props): ReactNode {
  const { path, word, offer, description } = subjects[of];
  const [reason, setReason] = useState<string | null>(null);
  const put = useApiMutation(`PUT ${path}`, { onSuccess: () => setReason(null) });
  const takeBack = useApiMutation(`DELETE ${path}`);
  const params = { id };
  if (!mark && !canMark) return null;

  const toggle = (): void =>
    mark
      ? takeBack.mutate({ params }, { onError: (error) => announce(error.message, 'danger') })
      : setReason('');
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-2">
      <p role="status" className="meta min-w-0 flex-1 wrap-anywhere">
        {mark && (
          <>
            <b>
              Marked {word} by {mark.by} <Time value={mark.at} />.
            </b>{' '}
            {mark.reason}
          </>
        )}
      </p>
      {canMark && (
        <SmallButton pending={takeBack.isPending} onClick={toggle}>
          {mark ? 'Take the mark back' : offer}
        </SmallButton>
      )}
      {children}
      {reason !== null && (
        <Dialog
          title={`Mark this ${of} as ${word}?`}
          description={description}
          onClose={() => setReason(null)}
          error={put.error}
          submit={{
            label: `Mark as ${word}`,
            pending: put.isPending,
            onSubmit: () => put.mutate({ params, body: { reason } }),
          }}
        >
          <Field label="Why" aside="Optional">
            <Textarea
              autoFocus
              value={reason}
              onChange={(event) => setReason(event.target.value)}
            />
          </Field>
        </Dialog>
      )}
    </div>
  );
}

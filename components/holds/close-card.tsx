'use client';

import { Check, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { ButtonLink } from '@/components/ui/button-link';
import { Card, CardFooter } from '@/components/ui/card';
import { ErrorNote } from '@/components/ui/error-note';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { Value } from '@/components/ui/value';
import { VoiceBox } from '@/components/ui/voice';
import { useApiMutation } from '@/lib/client/use-api';
import type { HoldInDetail } from '@/lib/gate/hold-schema';

/** For a hold that rests on no record, and so is closed by a person. */
export function CloseCard({ hold }: { hold: HoldInDetail }): ReactNode {
  const { id, kind, refusal } = hold;
  const operation = kind === 'operation' ? hold.gate[0]?.operation : null;
  const [reason, setReason, clearReason] = useDraft(`closing:${id}`, '');
  const close = useApiMutation('POST /holds/{id}/close', {
    onSuccess() {
      clearReason();
      announce('You closed the hold.');
    },
  });

  return (
    <Card decision aria-label="Close the hold">
      <div className="flex flex-col gap-3 px-4 py-3 empty:hidden">
        {operation?.evidence && (
          <VoiceBox of="agent" label={`${operation.executor} reports`}>
            <Value value={operation.evidence} />
          </VoiceBox>
        )}
        {!refusal && (
          <Field label="What you found">
            <Textarea value={reason} onChange={(event) => setReason(event.target.value)} />
          </Field>
        )}
        <ErrorNote error={close.error} />
      </div>
      {refusal ? (
        <CardFooter className="flex-nowrap text-ink-2">
          <Lock /> {refusal}
        </CardFooter>
      ) : (
        <CardFooter>
          <Button
            variant="primary"
            icon={Check}
            shortcut="Mod+Enter"
            pending={close.isPending}
            disabledReason={reason.trim() === '' && 'Say what you found first.'}
            onClick={() => close.mutate({ params: { id }, body: { reason } })}
          >
            Close hold
          </Button>
          {kind === 'policy' && <ButtonLink href="/sources">Declare the action</ButtonLink>}
          <span className="meta ml-auto">
            {kind === 'policy'
              ? 'The gate refuses it until it is declared'
              : 'This operation then stops blocking the action'}
          </span>
        </CardFooter>
      )}
    </Card>
  );
}

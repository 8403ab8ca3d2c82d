'use client';

import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { RefusalFooter } from '@/components/records/refusal-footer';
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
import { HoldMoves } from './hold-moves';

const afterClosing: Partial<Record<HoldInDetail['kind'], string>> = {
  policy: 'The gate refuses it until it is declared',
  operation: 'This operation then stops blocking the action',
  manual: 'The gate then judges each action as usual',
};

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
        <RefusalFooter reason={refusal} />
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
          <HoldMoves hold={hold} />
          <span className="meta ml-auto">{afterClosing[kind]}</span>
        </CardFooter>
      )}
    </Card>
  );
}

'use client';

import { type ReactNode, useState } from 'react';
import { FreshSignIn } from '@/components/records/fresh-sign-in';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { Button } from '@/components/ui/button';
import { ChoiceField } from '@/components/ui/choice-field';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { Value } from '@/components/ui/value';
import { useApiMutation } from '@/lib/client/use-api';
import type { JsonObject } from '@/lib/core/json';
import type { HoldInDetail } from '@/lib/gate/hold-schema';
import type { RecordState } from '@/lib/sources/record-schema';
import { namePlace } from '@/lib/sources/words';

interface Request {
  action: string;
  operationId: string;
  params: JsonObject | null;
}

interface Props {
  hold: HoldInDetail;
  source: string;
}

export function AttestButton({ hold, source }: Props): ReactNode {
  // A request that arrives behind the dialog must not become the one that is attested.
  const [chosen, choose] = useState<Request | null>(null);
  const requests = hold.gate.flatMap(({ action, attestable, lastRequest }): Request[] =>
    attestable && lastRequest?.operationId
      ? [{ action, operationId: lastRequest.operationId, params: lastRequest.params }]
      : [],
  );

  return (
    <>
      {requests.length === 0 && <Button disabledReason={whyNot(hold)}>Attest</Button>}
      {requests.map((request, index) => (
        <Button
          key={request.action}
          shortcut={index === 0 ? 'A' : undefined}
          onClick={() => choose(request)}
        >
          {requests.length > 1 ? `Attest for ${request.action}` : 'Attest'}
        </Button>
      ))}
      {chosen && (
        <AttestDialog hold={hold} source={source} request={chosen} onClose={() => choose(null)} />
      )}
    </>
  );
}

function whyNot({ gate }: HoldInDetail): string {
  return gate.some(({ lastRequest, operation }) => lastRequest?.operationId && !operation)
    ? 'An attestation would not lift this. It cannot replace a receipt or a list of scopes, or override a blocked or disputed record.'
    : 'An attestation is for one operation, and none is waiting. The agent must ask with an operationId.';
}

function AttestDialog(props: Props & { request: Request; onClose: () => void }): ReactNode {
  const { hold, source, onClose } = props;
  const { action, operationId, params } = props.request;
  const { scope } = hold;
  const [state, setState] = useState<RecordState | ''>('');
  const [evidence, setEvidence, clearEvidence] = useDraft(`attestation:${hold.id}`, '');
  const attest = useApiMutation('POST /attestations', {
    onSuccess() {
      announce(`You attested that it is ${state}, for ${operationId} only.`);
      clearEvidence();
      onClose();
    },
  });

  function submit(): void {
    if (state === '') return;
    attest.mutate({
      body: { source, case: hold.case, scope, action, operationId, state, evidence },
    });
  }

  return (
    <>
      <ReasonDialog
        title={`Attest the state of ${namePlace(source, scope)}`}
        description={
          <>
            Your word stands in for the source, for operation <code>{operationId}</code> of{' '}
            <code>{action}</code> only.
          </>
        }
        label="Evidence"
        value={evidence}
        onChange={setEvidence}
        change={attest}
        submitLabel="Attest"
        obstacle={state === '' && 'Choose the state first.'}
        onSubmit={submit}
        onClose={onClose}
      >
        <ChoiceField<RecordState | ''>
          label="State"
          options={[
            ['', 'Choose what you found'],
            ['clear', 'Clear: the operation may go ahead'],
            ['blocked', 'Blocked: it must not'],
          ]}
          value={state}
          onChange={setState}
        />
        {params && Object.keys(params).length > 0 && (
          <div>
            <p className="font-medium">Parameters of the request</p>
            <Value value={params} />
          </div>
        )}
      </ReasonDialog>
      <FreshSignIn change={attest} deed="Attesting" then="attest" />
    </>
  );
}

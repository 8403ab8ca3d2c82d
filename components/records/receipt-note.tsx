'use client';

import { Signature } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ButtonLink } from '@/components/ui/button-link';
import { CardFooter } from '@/components/ui/card';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { RecordBasis } from '@/lib/sources/record-schema';
import { receiptHref } from './links';
import { ReasonDialog } from './reason-dialog';

interface Props {
  receipt: NonNullable<RecordBasis['lastSigned']>['receipt'];
  canRevoke: boolean;
}

export function ReceiptNote({ receipt, canRevoke }: Props): ReactNode {
  const [isRevoking, setRevoking] = useState(false);
  return (
    <CardFooter className="items-start">
      <div className="min-w-0 flex-1 basis-56">
        <State tone="ok" icon={Signature}>
          Signed by {receipt.signer}
        </State>{' '}
        <Time value={receipt.signedAt} className="meta" />
        <p className="wrap-anywhere whitespace-pre-wrap">{receipt.statement ?? 'Erased'}</p>
      </div>
      <ButtonLink href={receiptHref(receipt.id)} prefetch={false}>
        Open the receipt
      </ButtonLink>
      {canRevoke && <Button onClick={() => setRevoking(true)}>Revoke</Button>}
      {isRevoking && <RevokeDialog id={receipt.id} onClose={() => setRevoking(false)} />}
    </CardFooter>
  );
}

function RevokeDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [reason, setReason, clearReason] = useDraft(`revocation:${id}`, '');
  const revoke = useApiMutation('POST /receipts/{id}/revoke', {
    onSuccess({ operations }) {
      const names = operations.map(({ operationId }) => operationId).join(', ');
      announce(`Revoked. ${names || 'No operation'} relied on it.`);
      clearReason();
      onClose();
    },
  });

  return (
    <ReasonDialog
      title="Revoke this receipt?"
      description="The gate stops counting it at once. What has already been done is not undone."
      label="Reason"
      value={reason}
      onChange={setReason}
      change={revoke}
      submitLabel="Revoke"
      onSubmit={() => revoke.mutate({ params: { id }, body: { reason } })}
      onClose={onClose}
    />
  );
}

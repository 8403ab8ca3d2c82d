'use client';

import { Signature } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { CardFooter } from '@/components/ui/card';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { HoldInDetail } from '@/lib/gate/hold-schema';

interface Props {
  receipt: NonNullable<HoldInDetail['lastSigned']>['receipt'];
  canRevoke: boolean;
}

export function ReceiptNote({ receipt, canRevoke }: Props): ReactNode {
  const [isRevoking, setRevoking] = useState(false);
  return (
    <CardFooter className="flex-nowrap items-start">
      <div className="min-w-0 flex-1">
        <State tone="ok" icon={Signature}>
          Signed by {receipt.signer}
        </State>{' '}
        <Time value={receipt.signedAt} className="meta" />
        <p className="wrap-anywhere whitespace-pre-wrap">{receipt.statement ?? 'Erased'}</p>
      </div>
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
    <Dialog
      title="Revoke this receipt?"
      description="The gate stops counting it at once. What has already been done is not undone."
      onClose={onClose}
      error={revoke.error}
      submit={{
        label: 'Revoke',
        pending: revoke.isPending,
        disabledReason: reason.trim() === '' && 'Give a reason first.',
        onSubmit: () => revoke.mutate({ params: { id }, body: { reason } }),
      }}
    >
      <Field label="Reason">
        <Textarea autoFocus value={reason} onChange={(event) => setReason(event.target.value)} />
      </Field>
    </Dialog>
  );
}

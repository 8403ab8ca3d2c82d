'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';

export function RevokeButton({ id }: { id: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Revoke</Button>
      {isOpen && <RevokeDialog id={id} onClose={() => setOpen(false)} />}
    </>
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

'use client';

import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { Conflict } from '@/lib/evidence/schema';

interface Props {
  conflict: Conflict;
  onWithdrawn: (reopened: Conflict) => void;
}

export function WithdrawRuling({ conflict, onWithdrawn }: Props): ReactNode {
  const { id } = conflict;
  const [seenVersion, setSeenVersion] = useState<number | null>(null);
  const [reason, setReason, clear] = useDraft(`withdraw-ruling:${id}`, '');
  const reopen = useApiMutation('POST /conflicts/{id}/reopen', {
    onSuccess(reopened) {
      clear();
      setSeenVersion(null);
      onWithdrawn(reopened);
    },
  });

  return (
    <>
      <Button
        icon={RotateCcw}
        shortcut="O"
        className="self-start"
        onClick={() => setSeenVersion(conflict.version)}
      >
        Withdraw the ruling
      </Button>
      {seenVersion !== null && (
        <Dialog
          title="Withdraw this ruling?"
          description="The conflict opens again and the agent is told. What it has already done is not undone."
          onClose={() => setSeenVersion(null)}
          error={reopen.error}
          submit={{
            label: 'Withdraw',
            onSubmit: () =>
              reopen.mutate({ params: { id }, body: { reason, version: seenVersion } }),
            pending: reopen.isPending,
            disabledReason: !reason.trim() && 'Give a reason first.',
          }}
        >
          <Field label="Why">
            <Textarea
              autoFocus
              value={reason}
              onChange={(event) => setReason(event.target.value)}
            />
          </Field>
        </Dialog>
      )}
    </>
  );
}

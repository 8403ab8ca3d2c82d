'use client';

import { type ReactNode, useState } from 'react';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';

interface Props {
  id: string;
  version: number | undefined;
  onClose: () => void;
}

export function DeclineDialog({ id, onClose, ...props }: Props): ReactNode {
  // A version that arrives behind the dialog has not been seen.
  const [version] = useState(props.version);
  const [reason, setReason, clearReason] = useDraft(`declining:${id}`, '');
  const decline = useApiMutation('POST /holds/{id}/decline', {
    onSuccess() {
      announce('You refused. The agent receives your reason.');
      clearReason();
      onClose();
    },
  });

  return (
    <ReasonDialog
      title={version === undefined ? 'Refuse to lift this hold?' : `Refuse version ${version}?`}
      description="The hold stays open and stops climbing. A new version of the record asks you again."
      label="Reason for the agent"
      value={reason}
      onChange={setReason}
      change={decline}
      submitLabel="Refuse"
      onSubmit={() => decline.mutate({ params: { id }, body: { reason, version } })}
      onClose={onClose}
    />
  );
}

'use client';

import { Ban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { RecordInDetail } from '@/lib/records/tending-schema';
import { FreshSignIn } from './fresh-sign-in';
import { ReasonDialog } from '@/components/ui/reason-dialog';

export function VoidButton({ detail }: { detail: RecordInDetail }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Ban} disabledReason={detail.ownerRefusal} onClick={() => setOpen(true)}>
        Void
      </Button>
      {isOpen && <VoidDialog detail={detail} onClose={() => setOpen(false)} />}
    </>
  );
}

function VoidDialog(props: { detail: RecordInDetail; onClose: () => void }): ReactNode {
  const { id, version } = props.detail.asked;
  const [reason, setReason, clearReason] = useDraft(`voiding:${id}`, '');
  const voiding = useApiMutation('POST /records/{id}/void', {
    onSuccess() {
      announce(`You voided version ${version}.`);
      clearReason();
      props.onClose();
    },
  });

  return (
    <>
      <ReasonDialog
        title={`Void version ${version}?`}
        description={`This cannot be undone. ${afterVoiding(props.detail)}`}
        label="Why it is mistaken"
        value={reason}
        onChange={setReason}
        change={voiding}
        submitLabel={`Void version ${version}`}
        onSubmit={() => voiding.mutate({ params: { id }, body: { reason } })}
        onClose={props.onClose}
      />
      <FreshSignIn change={voiding} deed="Voiding" then={`void version ${version}`} />
    </>
  );
}

function afterVoiding({ asked, versions }: RecordInDetail): string {
  const highest = versions.find(({ version, voidedAt }) => !voidedAt && version !== asked.version);
  if (!highest) return 'No version will be left, so the record will count as missing.';
  return highest.version > asked.version
    ? `Version ${highest.version} stays current.`
    : `Version ${highest.version} becomes current again, without any receipt that it had.`;
}

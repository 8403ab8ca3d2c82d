'use client';

import { BadgeCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { SourceRecord } from '@/lib/sources/record-schema';
import { ReasonDialog } from '@/components/ui/reason-dialog';

interface Props {
  record: SourceRecord;
  refusal: string | null;
}

export function VerifyButton({ record, refusal }: Props): ReactNode {
  // The version on screen when it was pressed, so that a later one is refused.
  const [chosen, choose] = useState<SourceRecord | null>(null);
  return (
    <>
      <Button
        icon={BadgeCheck}
        shortcut="V"
        disabledReason={refusal}
        onClick={() => choose(record)}
      >
        Re-verify
      </Button>
      {chosen && <VerifyDialog record={chosen} onClose={() => choose(null)} />}
    </>
  );
}

function VerifyDialog(props: { record: SourceRecord; onClose: () => void }): ReactNode {
  const { id, uri, version } = props.record;
  const [note, setNote, clearNote] = useDraft(`verification:${uri}`, '');
  const verify = useApiMutation('POST /records/{id}/verify', {
    onSuccess() {
      announce(`You verified version ${version}.`);
      clearNote();
      props.onClose();
    },
  });

  return (
    <ReasonDialog
      title={`Does version ${version} still stand?`}
      description="Its age starts again, on your word. This is not a signature."
      label="How you checked"
      value={note}
      onChange={setNote}
      change={verify}
      submitLabel="Record the re-verification"
      onSubmit={() => verify.mutate({ params: { id }, body: { note } })}
      onClose={props.onClose}
    />
  );
}

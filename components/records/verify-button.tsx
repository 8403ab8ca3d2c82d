'use client';

import { BadgeCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { SourceRecord } from '@/lib/sources/record-schema';

type Version = Pick<SourceRecord, 'id' | 'uri' | 'version'>;

interface Props {
  record: Version;
  refusal: string | null;
  /** One of many in a list, so it has no key. */
  inList?: boolean;
}

export function VerifyButton({ record, refusal, inList }: Props): ReactNode {
  // The version on screen when it was pressed, so that a later one is refused.
  const [chosen, choose] = useState<Version | null>(null);
  return (
    <>
      <Button
        icon={BadgeCheck}
        shortcut={inList ? undefined : 'V'}
        disabledReason={refusal}
        onClick={() => choose(record)}
      >
        Re-verify
      </Button>
      {chosen && <VerifyDialog record={chosen} onClose={() => choose(null)} />}
    </>
  );
}

function VerifyDialog(props: { record: Version; onClose: () => void }): ReactNode {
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

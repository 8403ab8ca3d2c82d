'use client';

import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import type { Activation } from '@/lib/documents/thresholds/schema';
import { ReasonField } from './reason-field';
import { describeCertificate, printConfidence } from './wording';

interface Props {
  segment: string;
  threshold: Activation;
  onClose: () => void;
}

export function RemoveDialog({ segment, threshold: { id }, onClose }: Props): ReactNode {
  const [reason, setReason] = useState('');
  const remove = useApiMutation('POST /thresholds/{id}/remove', {
    onSuccess() {
      announce(`${segment} is always reviewed`);
      onClose();
    },
  });

  return (
    <Dialog
      title={`Take away the threshold of ${segment}`}
      description="From the next document on, each one that has this field is reviewed. Those that were accepted stay so, and the threshold stays in the history."
      chordOnly
      onClose={onClose}
      error={remove.error}
      submit={{
        label: 'Take away',
        pending: remove.isPending,
        onSubmit: () => remove.mutate({ params: { id }, body: { reason } }),
      }}
    >
      <ReasonField value={reason} onChange={setReason} />
    </Dialog>
  );
}

export function RestoreDialog(props: Props & { current: Activation | null }): ReactNode {
  const { segment, threshold, current, onClose } = props;
  const { id, confidence, certificate } = threshold;
  const [reason, setReason] = useState('');
  const restore = useApiMutation('POST /thresholds/{id}/restore', {
    onSuccess() {
      announce(`The threshold of ${segment} is ${printConfidence(confidence)} again`);
      onClose();
    },
  });
  const standing = certificate
    ? `It keeps its certificate: ${describeCertificate(certificate)}.`
    : 'It is uncertified: nothing guarantees how often a value that passes is wrong.';

  return (
    <Dialog
      title={`Go back to ${printConfidence(confidence)} for ${segment}`}
      description={`It holds from the next document on. ${standing}`}
      chordOnly
      onClose={onClose}
      error={restore.error}
      submit={{
        label: 'Go back to it',
        pending: restore.isPending,
        onSubmit: () =>
          restore.mutate({ params: { id }, body: { replaces: current?.id ?? null, reason } }),
      }}
    >
      <ReasonField value={reason} onChange={setReason} />
    </Dialog>
  );
}

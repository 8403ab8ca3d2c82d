'use client';

import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { Note } from '@/components/ui/note';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { Escalation, Resolution } from '@/lib/escalations/schema';
import { HandoffNotes } from './handoff-notes';
import { useRefusal } from './use-refusal';
import { describeProposal } from './wording';

const wording = {
  resolved: {
    title: 'Resolve this escalation?',
    description: 'The agent is told that the matter is settled.',
    label: 'Note for the agent',
    submit: 'Resolve',
    done: 'Resolved. The agent has been told.',
  },
  handed_back: {
    title: 'Hand back to the agent?',
    description: 'The agent takes the conversation up again.',
    label: 'Instructions for the agent',
    submit: 'Hand back',
    done: 'Handed back to the agent.',
  },
};

interface Props {
  escalation: Escalation;
  outcome: Resolution['outcome'];
  onClose: () => void;
}

export function FinishDialog({ escalation, outcome, onClose }: Props): ReactNode {
  const { id, proposals, handoffs } = escalation;
  const words = wording[outcome];
  const [note, setNote, clearNote] = useDraft(`escalation-note:${id}`, '');
  const [atOpening] = useState(escalation);
  const resolve = useApiMutation('POST /escalations/{id}/resolve', { onSuccess: clearNote });

  function submit(): void {
    // What arrives while the person types counts as seen only once a refusal has pointed it out.
    const { version } = resolve.error?.code === 'stale_version' ? escalation : atOpening;
    resolve.mutate(
      { params: { id }, body: { outcome, note, version } },
      {
        onSuccess() {
          announce(words.done);
          onClose();
        },
      },
    );
  }

  const undecided = proposals.filter(({ status }) => status === 'pending');

  return (
    <Dialog
      title={words.title}
      description={words.description}
      onClose={onClose}
      error={resolve.error}
      submit={{
        label: words.submit,
        onSubmit: submit,
        pending: resolve.isPending,
        disabledReason: useRefusal(escalation)('finish'),
      }}
    >
      <Field label={words.label} aside="Optional">
        <Textarea autoFocus value={note} onChange={(event) => setNote(event.target.value)} />
      </Field>
      <HandoffNotes handoffs={handoffs} from={atOpening.handoffs.length} />
      {undecided.length > 0 && (
        <Note tone="warn" icon={TriangleAlert}>
          <b>Not decided: {undecided.map(describeProposal).join(', ')}.</b> If you go on, the agent
          is told that it was not approved.
        </Note>
      )}
    </Dialog>
  );
}

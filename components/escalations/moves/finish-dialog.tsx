'use client';

import { type ReactNode, useState } from 'react';
import { useCase } from '@/components/case/use-case';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { Resolution } from '@/lib/escalations/schema';
import { useRefusal } from '../use-refusal';
import { LooseEnds } from './loose-ends';
import { closeWith, type MoveDialogProps } from './move-dialog';
import { News } from './news';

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

interface Props extends MoveDialogProps {
  outcome: Resolution['outcome'];
}

export function FinishDialog({ escalation, outcome, onClose }: Props): ReactNode {
  const { id, handoffs } = escalation;
  const words = wording[outcome];
  // One that was reopened starts from what the agent was told the last time.
  const last = useCase(escalation.case).data?.conversation.lastEnding;
  const told = last?.escalationId === id ? last.instructions : null;
  const [note, setNote, clearNote] = useDraft(`escalation-note:${id}`, told ?? '');
  const [answer, setAnswer, clearAnswer] = useDraft(
    `escalation-answer:${id}`,
    escalation.answer ?? '',
  );
  const [atOpening] = useState(escalation);
  const resolve = useApiMutation('POST /escalations/{id}/resolve', {
    onSuccess() {
      clearNote();
      clearAnswer();
    },
  });

  function submit(): void {
    // What arrives while the person types counts as seen only once a refusal has pointed it out.
    const { version } = resolve.error?.code === 'stale_version' ? escalation : atOpening;
    resolve.mutate(
      { params: { id }, body: { outcome, note, answer, version } },
      closeWith(onClose, words.done),
    );
  }

  const isGap = handoffs.some(({ trigger }) => trigger === 'policy_gap');
  const missing = isGap && !answer.trim() && 'Write the answer that was given first.';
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
        disabledReason: useRefusal(escalation)('finish') ?? missing,
      }}
    >
      {isGap && (
        <Field
          label="The answer that was given"
          hint="Policy did not cover this. The agent gets your answer, and owners see it when they write the policy."
        >
          <Textarea autoFocus value={answer} onChange={(event) => setAnswer(event.target.value)} />
        </Field>
      )}
      <Field label={words.label} aside="Optional">
        <Textarea
          autoFocus={!isGap}
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
      </Field>
      <News escalation={escalation} before={atOpening} />
      <LooseEnds escalation={escalation} />
    </Dialog>
  );
}

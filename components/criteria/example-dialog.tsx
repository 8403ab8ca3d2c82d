'use client';

import type { ReactNode } from 'react';
import { ChoiceField } from '@/components/ui/choice-field';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { useDraft } from '@/components/ui/use-draft';
import { triggers } from '@/lib/core/triggers';
import type { Example } from '@/lib/criteria/schema';
import { OvertakenNote } from './overtaken-note';
import { decisionOf } from './wording';

interface Props {
  title: string;
  /** The name under which typing is kept until it is saved. */
  draft: string;
  start: Example;
  /** Whether `start` is in force, so that saving replaces it. */
  isStored?: boolean;
  change: { isPending: boolean; error: Error | null };
  onSave: (example: Example) => Promise<unknown>;
  onClose: () => void;
}

const decisions = [null, ...triggers].map(
  (trigger) => [trigger ?? 'resolve', decisionOf(trigger)] as const,
);

export function ExampleDialog({
  title,
  draft,
  start,
  isStored,
  change,
  onSave,
  onClose,
}: Props): ReactNode {
  const current = [start.situation, decisionOf(start.trigger), start.reasoning].join('\n');
  const [kept, keep, discard] = useDraft(draft, { example: start, begunFrom: current });
  const { example } = kept;
  const setExample = (next: Example): void => keep({ ...kept, example: next });
  const isWhole = example.situation.trim() !== '' && example.reasoning.trim() !== '';

  const words = (name: 'situation' | 'reasoning', label: string): ReactNode => (
    <Field label={label}>
      <Textarea
        value={example[name]}
        onChange={(event) => setExample({ ...example, [name]: event.target.value })}
      />
    </Field>
  );
  return (
    <Dialog
      title={title}
      description="It goes into the prompt of every conversation, so leave out what identifies a customer."
      onClose={onClose}
      error={change.error}
      submit={{
        label: 'Save example',
        pending: change.isPending,
        disabledReason: !isWhole && 'Describe the situation, and say why.',
        // A refusal is shown through `change`.
        onSubmit: () => void onSave(example).then(discard, () => {}),
      }}
    >
      {words('situation', 'Situation')}
      <ChoiceField
        label="The agent should"
        options={decisions}
        value={example.trigger ?? 'resolve'}
        onChange={(choice) =>
          setExample(
            choice === 'resolve'
              ? { ...example, decision: choice, trigger: null }
              : { ...example, decision: 'escalate', trigger: choice },
          )
        }
      />
      {words('reasoning', 'Why')}
      {isStored && kept.begunFrom !== current && (
        <OvertakenNote onDiscard={discard}>{current}</OvertakenNote>
      )}
    </Dialog>
  );
}

'use client';

import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Textarea } from '@/components/ui/input';
import { PanelSection } from '@/components/ui/panel';
import { useCan } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import { SmallButton } from './small-button';

interface Props {
  caseKey: string;
  rules: string[];
}

export function Rules({ caseKey, rules }: Props): ReactNode {
  const canEdit = useCan('cases.instruct');
  const [isEditing, setEditing] = useState(false);
  if (rules.length === 0 && !canEdit) return null;

  const edit = canEdit && (
    <SmallButton aria-label="Edit the rules" className="-mr-1.5" onClick={() => setEditing(true)}>
      Edit
    </SmallButton>
  );
  return (
    <PanelSection title="Rules for the agent" aside={edit}>
      {rules.length === 0 ? (
        <p className="meta">None on this case.</p>
      ) : (
        <ul className="list-disc pl-4 wrap-anywhere whitespace-pre-wrap marker:text-ink-3">
          {rules.map((rule, index) => (
            <li key={index}>{rule}</li>
          ))}
        </ul>
      )}
      {isEditing && (
        <RulesDialog caseKey={caseKey} rules={rules} onClose={() => setEditing(false)} />
      )}
    </PanelSection>
  );
}

function RulesDialog({ caseKey, rules, onClose }: Props & { onClose: () => void }): ReactNode {
  const current = rules.join('\n');
  const [seen] = useState(current);
  const [text, setText] = useState(current);
  const save = useApiMutation('PUT /cases/{key}/rules', { onSuccess: onClose });
  const errors = fieldErrors(save.error, ['items']);
  const items = text.split('\n').filter((line) => line.trim() !== '');
  const changed =
    current !== seen && `They have changed meanwhile, to: ${rules.join('; ') || 'none'}`;

  return (
    <Dialog
      title="Rules for the agent"
      description="They stand near the top of this case’s context block, whatever its budget."
      onClose={onClose}
      error={errors.rest ?? (changed || null)}
      submit={{
        label: 'Save',
        pending: save.isPending,
        onSubmit: () => save.mutate({ params: { key: caseKey }, body: { items } }),
      }}
    >
      <Field label="Rules" hint="One to a line." error={errors.at('items')}>
        <Textarea
          className="min-h-24"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
    </Dialog>
  );
}

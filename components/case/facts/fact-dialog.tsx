'use client';

import { type ChangeEvent, type ReactNode, useState } from 'react';
import { ChoiceField } from '@/components/ui/choice-field';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input, SuggestingInput, Textarea } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import type { Issue } from '@/lib/cases/details-schema';
import { type Fact, factKind } from '@/lib/cases/schema';
import { useApiMutation } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import { type FactDraft, type Pin, takesCurrency, toDraft, typedValue } from './fact-draft';
import { factText } from './fact-text';

interface Props {
  caseKey: string;
  issues: Issue[];
  /** The fact to correct, as it was when the person chose to. Without one, a fact is added. */
  fact?: Fact;
  pin?: Pin;
  onClose: () => void;
}

interface Binding {
  value: string;
  autoComplete: 'off';
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

const typed = ['name', 'issue', 'value', 'currency', 'source'] as const;
const kinds = factKind.options.map((kind) => [kind, humanize(kind)] as const);

export function FactDialog({ caseKey, issues, fact, pin, onClose }: Props): ReactNode {
  const [draft, setDraft] = useState<FactDraft>(pin ?? toDraft(fact));
  const record = useApiMutation('POST /cases/{key}/facts', {
    onSuccess() {
      announce(fact ? 'Fact corrected' : 'Fact added');
      onClose();
    },
  });
  const errors = fieldErrors(
    record.error,
    typed.map((name) => `items/0/${name}`),
  );
  const errorAt = (name: keyof FactDraft): string | undefined => errors.at(`items/0/${name}`);
  const hasCurrency = takesCurrency(draft, fact);
  const lacksCurrency = draft.kind === 'money' && draft.currency.trim() === '';
  const ValueInput = String(fact?.value).includes('\n') ? Textarea : Input;

  // A refusal has shown what stands now, so saving again replaces that knowingly.
  const sent = record.variables?.body.items[0];
  const isSameFact = sent?.name === draft.name && (sent.issue ?? '') === draft.issue.trim();
  const refusedAt = record.error?.problem?.version;
  const shownVersion = isSameFact && typeof refusedAt === 'number' ? refusedAt : undefined;

  function bind(name: (typeof typed)[number]): Binding {
    return {
      value: draft[name],
      autoComplete: 'off',
      onChange: ({ target }) => setDraft({ ...draft, [name]: target.value }),
    };
  }

  function save(): void {
    const value = draft.value.trim();
    const item = {
      ...fact?.extra,
      name: draft.name,
      issue: draft.issue.trim() || null,
      kind: draft.kind,
      value: hasCurrency ? value : typedValue(value, fact?.value),
      currency: (hasCurrency && draft.currency.trim()) || null,
      source: draft.source.trim() || null,
      messageId: pin?.messageId ?? null,
      version: shownVersion ?? fact?.version ?? 0,
    };
    record.mutate({ params: { key: caseKey }, body: { items: [item] } });
  }

  return (
    <Dialog
      title={fact ? `Correct ${fact.name}` : pin ? 'Pin as a fact' : 'Add a fact'}
      description={
        <>
          {fact && `${factText(fact)} stays in its history. `}
          The agent is told your value, and cannot overwrite it.
        </>
      }
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: shownVersion ? 'Replace it' : 'Save',
        onSubmit: save,
        pending: record.isPending,
        disabledReason:
          draft.value.trim() === ''
            ? 'Give the exact value first.'
            : lacksCurrency && 'Give its currency first.',
      }}
    >
      {!fact && (
        <Field label="Name" error={errorAt('name')}>
          <Input {...bind('name')} />
        </Field>
      )}
      <Field label="Value" error={errorAt('value')}>
        <ValueInput {...bind('value')} />
      </Field>
      <div className="grid auto-cols-fr grid-flow-col gap-3">
        <ChoiceField
          label="Kind"
          options={kinds}
          value={draft.kind}
          onChange={(kind) => setDraft({ ...draft, kind })}
        />
        {hasCurrency && (
          <Field
            label="Currency"
            hint={lacksCurrency ? 'Needed for money, such as USD.' : undefined}
            error={errorAt('currency')}
          >
            <Input {...bind('currency')} />
          </Field>
        )}
      </div>
      <Field label="Source" aside="Optional" hint="Where you saw it." error={errorAt('source')}>
        <Input {...bind('source')} />
      </Field>
      {!fact && (
        <Field label="Issue" aside="Optional" error={errorAt('issue')}>
          <SuggestingInput suggestions={issues.map(({ name }) => name)} {...bind('issue')} />
        </Field>
      )}
    </Dialog>
  );
}

'use client';

import { Plus, X } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { ChoiceField } from '@/components/ui/choice-field';
import { Field } from '@/components/ui/field';
import { Input, Select, SuggestingInput, Textarea } from '@/components/ui/input';
import type { EntryField, FieldKind } from './entry-fields';

const kinds: [FieldKind, string][] = [
  ['text', 'Text'],
  ['number', 'Number'],
  ['boolean', 'Yes or no'],
  ['list', 'List'],
  ['json', 'JSON'],
];

const hints: Partial<Record<FieldKind, string>> = { list: 'One on each line', json: 'JSON' };

interface Props {
  fields: EntryField[];
  errors: (string | null)[];
  onChange: (fields: EntryField[]) => void;
}

export function ContentFields({ fields, errors, onChange }: Props): ReactNode {
  return (
    <>
      {fields.map((field, index) => {
        const { name, kind, declared } = field;
        const change = (part: Partial<EntryField>): void =>
          onChange(fields.with(index, { ...field, ...part }));
        const value = (
          <Field
            key={index}
            label={declared ? <code>{name}</code> : 'Value'}
            aside={hints[kind] ?? (declared?.required === false && 'Optional')}
            error={errors[index]}
          >
            <ValueControl field={field} onChange={(text) => change({ text })} />
          </Field>
        );
        if (declared) return value;

        return (
          <div
            key={index}
            role="group"
            aria-label={name || 'New value'}
            className="grid items-start gap-2 md:grid-cols-[2fr_6.5rem_3fr_auto]"
          >
            <Field label="Name">
              <Input
                autoFocus={name === ''}
                className="font-mono"
                value={name}
                onChange={(event) => change({ name: event.target.value })}
              />
            </Field>
            <ChoiceField
              label="Kind"
              options={kinds}
              value={kind}
              onChange={(next) => change({ kind: next, ...(next === 'boolean' && { text: '' }) })}
            />
            {value}
            <Button
              variant="quiet"
              icon={X}
              aria-label={`Remove ${name || 'this value'}`}
              className="md:mt-6.5"
              onClick={() => onChange(fields.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button
        icon={Plus}
        className="self-start"
        onClick={() => onChange([...fields, { name: '', kind: 'text', text: '' }])}
      >
        Add a value
      </Button>
    </>
  );
}

function ValueControl(props: { field: EntryField; onChange: (text: string) => void }): ReactNode {
  const { kind, text, declared } = props.field;
  const control = {
    value: text,
    required: declared?.required,
    onChange: (event: ChangeEvent<{ value: string }>) => props.onChange(event.target.value),
  };
  if (kind === 'list' || kind === 'json') return <Textarea spellCheck={false} {...control} />;
  if (kind !== 'boolean')
    return (
      <SuggestingInput autoComplete="off" suggestions={declared?.choices ?? []} {...control} />
    );
  return (
    <Select {...control}>
      <option value="">Not given</option>
      <option value="true">Yes</option>
      <option value="false">No</option>
    </Select>
  );
}

'use client';

import { Plus } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input, Select, Textarea } from '@/components/ui/input';
import type { FieldError } from '@/lib/core/error';
import { humanize } from '@/lib/core/words';
import type { Edits, FieldGroup, Kind, ParamField, ValueField } from './edit-params';

interface Editing {
  edits: Edits;
  errors: FieldError[];
  /** The pointer of the field to start in. */
  focusOn: string | undefined;
  onEdit: (changes: Partial<Edits>) => void;
}

interface Props<Shown extends ParamField> {
  field: Shown;
  label: string;
  editing: Editing;
}

const kindNames: Record<Kind, string> = {
  text: 'Text',
  number: 'Number',
  boolean: 'True or false',
};

export function ParamFields({
  fields,
  editing,
}: {
  fields: ParamField[];
  editing: Editing;
}): ReactNode {
  return fields.map((field) => (
    <Param key={field.pointer} field={field} label={humanize(field.name)} editing={editing} />
  ));
}

function Param({ field, label, editing }: Props<ParamField>): ReactNode {
  if (field.shape === 'value') return <ValueInput field={field} label={label} editing={editing} />;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-medium wrap-anywhere">{label}</legend>
      <div className="flex flex-col gap-2 border-l border-line-strong pl-3">
        {field.fields.length === 0 && <p className="meta">Empty</p>}
        {field.shape === 'list' ? (
          <Items field={field} label={label} editing={editing} />
        ) : (
          <ParamFields fields={field.fields} editing={editing} />
        )}
      </div>
    </fieldset>
  );
}

function Items({ field: { pointer, fields }, label, editing }: Props<FieldGroup>): ReactNode {
  const { edits, onEdit } = editing;
  const added = { ...edits.added, [pointer]: (edits.added[pointer] ?? 0) + 1 };
  return (
    <>
      {fields.map((item) => (
        <div key={item.pointer} className="relative">
          <Param field={item} label={`${label} ${item.name}`} editing={editing} />
          <button
            type="button"
            aria-label={`Remove ${label} ${item.name}`}
            className="link meta absolute -top-0.5 right-0 min-h-6"
            onClick={() => onEdit({ removed: [...edits.removed, item.pointer] })}
          >
            Remove
          </button>
        </div>
      ))}
      <Button variant="quiet" icon={Plus} className="self-start" onClick={() => onEdit({ added })}>
        Add to {label}
      </Button>
    </>
  );
}

function ValueInput({ field, label, editing }: Props<ValueField>): ReactNode {
  const { pointer, original, kind, text } = field;
  const { edits, errors, focusOn, onEdit } = editing;
  const Control = /[\r\n]/.test(String(original)) ? Textarea : Input;
  const control = {
    className: 'font-mono',
    autoFocus: pointer === focusOn,
    value: text,
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      onEdit({ typed: { ...edits.typed, [pointer]: target.value } }),
  };

  function chooseKind(chosen: Kind): void {
    // A menu of true and false cannot show what was typed before.
    const typed = chosen === 'boolean' ? { ...edits.typed, [pointer]: '' } : edits.typed;
    onEdit({ kinds: { ...edits.kinds, [pointer]: chosen }, typed });
  }

  return (
    <div className="flex items-start gap-2">
      <Field
        label={label}
        className="flex-1 wrap-anywhere"
        error={errors.find((error) => error.pointer === pointer)?.detail}
      >
        {kind === 'boolean' ? (
          <Select {...control}>
            {original === null && <option value="">null</option>}
            <option>true</option>
            <option>false</option>
          </Select>
        ) : (
          <Control {...control} autoComplete="off" placeholder={original === null ? 'null' : ''} />
        )}
      </Field>
      {original === null && (
        <Select
          aria-label={`Type of ${label}`}
          className="mt-6 w-32"
          value={kind}
          onChange={({ target }) => chooseKind(target.value as Kind)}
        >
          {Object.entries(kindNames).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </Select>
      )}
    </div>
  );
}

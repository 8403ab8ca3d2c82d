'use client';

import { type ReactNode, useState } from 'react';
import { ChoiceField } from '@/components/ui/choice-field';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input, Textarea } from '@/components/ui/input';
import { Note } from '@/components/ui/note';
import { amountKinds } from '@/lib/documents/document-types/check-rules';
import { type Kind, kinds } from '@/lib/documents/document-types/kinds/meaning';
import { ruleOf } from '@/lib/documents/document-types/rule-of';
import { type Check, MAX_TERMS } from '@/lib/documents/document-types/schema';
import { describeCheck } from '@/lib/documents/document-types/wording';
import { type CheckForm, fromForm, toForm } from './check-form';
import type { Editor } from './edit-rules';
import { SegmentChoices } from './segment-choices';

const checkNames: [Check['kind'], string][] = [
  ['sum', 'Values add up to another'],
  ['product', 'One value times another gives a third'],
  ['date_order', 'One date is not before another'],
  ['one_of', 'A value is one of a list'],
];

const kindsFor: Record<Check['kind'], readonly Kind[]> = {
  sum: amountKinds,
  product: amountKinds,
  date_order: ['date'],
  one_of: kinds,
};

type OneSegment = 'multiply' | 'by' | 'equals' | 'earlier' | 'later' | 'segment';

/** `index` is one past the last for a new check. */
export function CheckDialog(props: Editor & { index: number; onClose: () => void }): ReactNode {
  const { rules, segments, index, onChange, onClose } = props;
  const isNew = index === rules.checks.length;
  const [form, setForm] = useState(() => toForm(rules.checks[index]));
  const change = (part: Partial<CheckForm>): void => setForm({ ...form, ...part });
  const result = fromForm(form, rules);

  const { kind } = form;
  const fitting = segments.filter((each) => kindsFor[kind].includes(ruleOf(rules, each).kind));
  const choice = (label: string, member: OneSegment): ReactNode => (
    <ChoiceField
      label={label}
      options={[['', 'Choose a field'], ...fitting.map((each) => [each, each] as const)]}
      value={form[member]}
      onChange={(segment) => change({ [member]: segment })}
    />
  );
  const terms = (label: string, member: 'add' | 'subtract'): ReactNode => (
    <SegmentChoices
      label={label}
      options={fitting}
      chosen={form[member]}
      most={MAX_TERMS}
      onChange={(chosen) => change({ [member]: chosen })}
    />
  );
  const outcome = (
    <>
      {choice('Equals', 'equals')}
      <Field label="Tolerance" hint="The largest difference that passes.">
        <Input
          inputMode="decimal"
          placeholder="0"
          value={form.tolerance}
          onChange={({ target }) => change({ tolerance: target.value })}
        />
      </Field>
    </>
  );

  function keep(): void {
    if ('check' in result) onChange?.({ checks: rules.checks.toSpliced(index, 1, result.check) });
    onClose();
  }

  return (
    <Dialog
      title={isNew ? 'Add a check' : `Edit check ${index + 1}`}
      className="max-w-140"
      onClose={onClose}
      submit={{
        label: isNew ? 'Add check' : 'Change check',
        disabledReason: 'fault' in result && result.fault,
        onSubmit: keep,
      }}
    >
      <ChoiceField
        label="Check that"
        options={checkNames}
        value={kind}
        onChange={(kind) => change({ kind })}
      />
      {kind !== 'one_of' && fitting.length < 2 && (
        <Note tone="info">
          First give its fields the kind {kindsFor[kind].join(' or ')}, in the table of fields.
        </Note>
      )}
      <div className="grid items-start gap-3 md:grid-cols-2">
        {kind === 'sum' && (
          <>
            {terms('Add', 'add')}
            {terms('Subtract', 'subtract')}
            {outcome}
          </>
        )}
        {kind === 'product' && (
          <>
            {choice('Multiply', 'multiply')}
            {choice('By', 'by')}
            {outcome}
          </>
        )}
        {kind === 'date_order' && (
          <>
            {choice('Earlier date', 'earlier')}
            {choice('Later date', 'later')}
          </>
        )}
        {kind === 'one_of' && (
          <>
            {choice('Field', 'segment')}
            <Field label="Values" hint="One a line. Case and spacing do not count.">
              <Textarea
                value={form.values}
                onChange={({ target }) => change({ values: target.value })}
              />
            </Field>
          </>
        )}
      </div>
      <Note role="status">{'check' in result ? describeCheck(result.check) : result.fault}</Note>
    </Dialog>
  );
}

'use client';

import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { ruleOf } from '@/lib/documents/document-types/rule-of';
import { fieldName } from '@/lib/documents/schema';
import { type Editor, withRule } from './edit-rules';

export function AddFieldDialog(props: Editor & { onClose: () => void }): ReactNode {
  const { rules, segments, onChange, onClose } = props;
  const [name, setName] = useState('');
  const rule = ruleOf(rules, name.trim());
  const refusal = segments.includes(rule.segment)
    ? 'That field is already listed.'
    : fieldName.safeParse(name).error?.issues[0]?.message;

  function add(): void {
    onChange?.({ fields: withRule(rules.fields, rule, false) });
    onClose();
  }

  return (
    <Dialog
      title="Add a field"
      description="For one that no document has had yet."
      onClose={onClose}
      submit={{ label: 'Add field', disabledReason: refusal, onSubmit: add }}
    >
      <Field label="Name" hint="As the extractor sends it. For a column, write items[].amount.">
        <Input value={name} autoComplete="off" onChange={({ target }) => setName(target.value)} />
      </Field>
    </Dialog>
  );
}

'use client';

import { type ReactNode, useState } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { fieldErrors } from '@/components/ui/field-errors';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { actionPolicy } from '@/lib/gate/schema';
import { byName, ChoiceField } from './choice-field';
import { PolicyDialog, type PolicyFormProps } from './policy-dialog';
import { RequirementFields } from './requirement-fields';
import { SecondsField } from './seconds-field';

export function ActionDialog(props: PolicyFormProps): ReactNode {
  const { domains, sources, actions } = props.policy;
  const [form, setForm] = useState(() => {
    const { irreversible, oncePerCase, domain, requires, readbackSeconds } =
      actions.find(({ key }) => key === props.name) ??
      actionPolicy.parse({ domain: domains[0]?.key });
    return { irreversible, oncePerCase, domain, requires, readback: `${readbackSeconds}` };
  });
  const change = (part: Partial<typeof form>): void => setForm({ ...form, ...part });
  const save = useApiMutation('PUT /actions/{key}', {
    onSuccess({ key }) {
      announce(`Saved ${key}.`);
      props.onClose();
    },
  });
  const errors = fieldErrors(save.error, ['domain', 'readbackSeconds', 'requires']);
  const { readback, ...terms } = form;
  const body = { ...terms, readbackSeconds: Number(readback) };

  return (
    <PolicyDialog
      {...props}
      kind="action"
      description="Something that an executor asks the gate about before doing it."
      example="cutover"
      pending={save.isPending}
      error={errors.rest ?? errors.at('requires')}
      onSubmit={(key) => save.mutate({ params: { key }, body })}
    >
      <RequirementFields
        sources={sources}
        requires={form.requires}
        onChange={(requires) => change({ requires })}
      />
      <div className="grid gap-3 md:grid-cols-2">
        <Checkbox
          label="Irreversible"
          hint="No source may fail open for it."
          checked={form.irreversible}
          onChange={(event) => change({ irreversible: event.target.checked })}
        />
        <Checkbox
          label="Once on a case"
          hint="A second operation is denied."
          checked={form.oncePerCase}
          onChange={(event) => change({ oncePerCase: event.target.checked })}
        />
        <SecondsField
          label="Readback within"
          error={errors.at('readbackSeconds')}
          value={readback}
          onChange={(readback) => change({ readback })}
        />
        <ChoiceField
          label="Readback trouble goes to"
          options={[...byName(domains), ['', 'The admins']]}
          error={errors.at('domain')}
          value={form.domain ?? ''}
          onChange={(domain) => change({ domain: domain || null })}
        />
      </div>
    </PolicyDialog>
  );
}

'use client';

import { type ReactNode, useState } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { byName, ChoiceField } from '@/components/ui/choice-field';
import { Disclosure } from '@/components/ui/disclosure';
import { fieldErrors } from '@/components/ui/field-errors';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { type Action, actionPolicy } from '@/lib/gate/action-schema';
import type { Source } from '@/lib/sources/schema';
import { ApprovalFields } from './approval-fields';
import { DryRun } from './dry-run';
import { PolicyDialog, type PolicyFormProps } from './policy-dialog';
import { RequirementFields } from './requirement-fields';
import { SecondsField } from './seconds-field';

const fields = [
  'domain',
  'readbackSeconds',
  'requires',
  'limit/amount',
  'limit/currency',
  'limit/per',
] as const;

export function ActionDialog(props: PolicyFormProps): ReactNode {
  const { domains, sources, actions } = props.policy;
  const stored = actions.find(({ key }) => key === props.name);
  const [form, setForm] = useState(() => {
    const { irreversible, oncePerCase, domain, readbackSeconds, approval, limit } =
      stored ?? actionPolicy.parse({ domain: domains[0]?.key });
    return { irreversible, oncePerCase, domain, approval, limit, readback: `${readbackSeconds}` };
  });
  const change = (part: Partial<typeof form>): void => setForm({ ...form, ...part });
  // The default follows the list, since a source declared a moment ago may still be on its way.
  const [chosen, setChosen] = useState(stored?.requires);
  const requires = chosen ?? soleSource(sources);
  const save = useApiMutation('PUT /actions/{key}', {
    onSuccess({ key }) {
      announce(`Saved ${key}.`);
      props.onClose();
    },
  });
  const errors = fieldErrors(save.error, fields);
  const { readback, ...terms } = form;
  const body = { ...terms, requires, readbackSeconds: Number(readback) };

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
      <RequirementFields sources={sources} requires={requires} onChange={setChosen} />
      <ApprovalFields
        approval={form.approval}
        limit={form.limit}
        errorAt={errors.at}
        onChange={change}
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
      <Disclosure summary="Dry run of these terms, before you save them">
        <DryRun action={props.name ?? 'the new action'} limit={form.limit} policy={body} />
      </Disclosure>
    </PolicyDialog>
  );
}

/** With one source there is nothing to choose, and an action that requires none is never held. */
function soleSource(sources: Source[]): Action['requires'] {
  const stable = sources.filter(({ status }) => status === 'stable');
  return stable.length === 1
    ? stable.map(({ key }) => ({ source: key, scopesFrom: null, receipt: false }))
    : [];
}

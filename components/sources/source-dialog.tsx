'use client';

import { type ReactNode, useState } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { byName, ChoiceField } from '@/components/ui/choice-field';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input, Textarea } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { missingRules, sourceKinds, sourcePolicy } from '@/lib/sources/schema';
import { type Delivery, DeliveryFields, toDeliveryTerms } from './delivery-fields';
import { PolicyDialog, type PolicyFormProps } from './policy-dialog';
import { readObject } from './read-object';
import { SecondsField } from './seconds-field';
import { kindWords, whenMissingWords } from './wording';

const fields = [
  'domain',
  'description',
  'maxAgeSeconds',
  'whenMissing',
  'shape',
  'status',
  'url',
  'timeoutSeconds',
  'credential',
] as const;

export function SourceDialog(props: PolicyFormProps): ReactNode {
  const { domains, sources } = props.policy;
  const stored = sources.find(({ key }) => key === props.name);
  const initial = stored ?? sourcePolicy.parse({ domain: domains[0]?.key });
  const [delivery, setDelivery] = useState<Delivery>({
    url: initial.url ?? '',
    timeout: `${initial.timeoutSeconds}`,
    credential: '',
    forgetsCredential: false,
  });
  const [form, setForm] = useState(() => {
    const { domain, description, kind, whenMissing, status, maxAgeSeconds, shape } = initial;
    const typed = {
      maxAge: `${maxAgeSeconds}`,
      shape: shape ? JSON.stringify(shape, null, 2) : '',
    };
    return { domain, description, kind, whenMissing, status, ...typed };
  });
  const change = (part: Partial<typeof form>): void => setForm({ ...form, ...part });
  const save = useApiMutation('PUT /sources/{key}', {
    onSuccess({ key }) {
      announce(`Saved ${key}.`);
      props.onClose();
    },
  });
  const errors = fieldErrors(save.error, fields);
  const { maxAge, ...terms } = form;
  const body = {
    ...terms,
    ...toDeliveryTerms(delivery),
    maxAgeSeconds: Number(maxAge),
    shape: readObject(form.shape),
  };

  return (
    <PolicyDialog
      {...props}
      kind="source"
      description="A protected origin of truth. It has a record for each case."
      example="reconciliation"
      pending={save.isPending}
      error={errors.rest ?? errors.at('status')}
      obstacle={body.shape === undefined && 'Write the shape as a JSON object, or leave it empty.'}
      onSubmit={(key) => save.mutate({ params: { key }, body })}
    >
      <Field label="What it answers" error={errors.at('description')}>
        <Input
          value={form.description}
          onChange={(event) => change({ description: event.target.value })}
        />
      </Field>
      <div className="grid gap-3 md:grid-cols-2">
        <ChoiceField
          label="Domain"
          options={byName(domains)}
          error={errors.at('domain')}
          value={form.domain}
          onChange={(domain) => change({ domain })}
        />
        <ChoiceField
          label="Consulted"
          options={sourceKinds.map((kind) => [kind, kindWords[kind]] as const)}
          value={form.kind}
          onChange={(kind) => change({ kind })}
        />
        <SecondsField
          label="Stale after"
          error={errors.at('maxAgeSeconds')}
          value={maxAge}
          onChange={(maxAge) => change({ maxAge })}
        />
        <ChoiceField
          label="If missing or stale"
          options={missingRules.map((rule) => [rule, whenMissingWords[rule]] as const)}
          error={errors.at('whenMissing')}
          value={form.whenMissing}
          onChange={(whenMissing) => change({ whenMissing })}
        />
      </div>
      <DeliveryFields
        delivery={delivery}
        hasCredential={stored?.hasCredential ?? false}
        errorAt={errors.at}
        onChange={setDelivery}
      />
      <Field
        label="Shape"
        hint="Optional. A JSON Schema for a record’s content."
        error={errors.at('shape')}
      >
        <Textarea
          spellCheck={false}
          className="font-mono text-xs"
          value={form.shape}
          onChange={(event) => change({ shape: event.target.value })}
        />
      </Field>
      <Checkbox
        label="Draft"
        hint="No action can require a draft."
        checked={form.status === 'draft'}
        onChange={(event) => change({ status: event.target.checked ? 'draft' : 'stable' })}
      />
    </PolicyDialog>
  );
}

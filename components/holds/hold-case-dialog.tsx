'use client';

import type { ReactNode } from 'react';
import { byName, ChoiceField } from '@/components/ui/choice-field';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input, SuggestingInput, Textarea } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useDebounced } from '@/components/ui/use-debounced';
import { useDraft } from '@/components/ui/use-draft';
import { useCan } from '@/lib/client/me';
import { useApiMutation, useApiQuery } from '@/lib/client/use-api';

interface Props {
  caseKey?: string;
  onOpened: (id: string) => void;
  onClose: () => void;
}

export function HoldCaseDialog({ caseKey, onOpened, onClose }: Props): ReactNode {
  const [draft, setDraft, clearDraft] = useDraft(`manual-hold:${caseKey ?? ''}`, {
    case: caseKey ?? '',
    domain: '',
    reason: '',
  });
  const edit = (change: Partial<typeof draft>): void => setDraft({ ...draft, ...change });
  const open = useApiMutation('POST /holds', {
    onSuccess(hold) {
      announce(`Case ${hold.case} is on hold.`);
      clearDraft();
      onClose();
      onOpened(hold.id);
    },
  });
  const errors = fieldErrors(open.error, ['case', 'domain', 'reason']);
  const body = { ...draft, case: draft.case.trim(), domain: draft.domain.trim() };

  return (
    <Dialog
      title={caseKey ? `Hold case ${caseKey}?` : 'Hold a case'}
      description="The gate refuses every action on it, until an owner or deputy of the domain closes the hold."
      onClose={onClose}
      chordOnly
      error={errors.rest}
      submit={{
        label: 'Open the hold',
        pending: open.isPending,
        disabledReason:
          (body.case === '' && 'Name the case first.') ||
          (body.domain === '' && 'Name the domain first.') ||
          (body.reason.trim() === '' && 'Give a reason first.'),
        onSubmit: () => open.mutate({ body }),
      }}
    >
      {!caseKey && (
        <CaseField
          value={draft.case}
          error={errors.at('case')}
          onChange={(value) => edit({ case: value })}
        />
      )}
      <DomainField
        value={draft.domain}
        error={errors.at('domain')}
        onChange={(domain) => edit({ domain })}
      />
      <Field label="Reason" hint="Agents that ask the gate receive it." error={errors.at('reason')}>
        <Textarea value={draft.reason} onChange={(event) => edit({ reason: event.target.value })} />
      </Field>
    </Dialog>
  );
}

interface FieldProps {
  value: string;
  error: string | undefined;
  onChange: (value: string) => void;
}

/** A misspelt key would hold a new, empty case and leave the real one free. */
function CaseField({ value, error, onChange }: FieldProps): ReactNode {
  const q = useDebounced(value.trim());
  const keys = useApiQuery('GET /case-keys', { query: { q } }, { enabled: q !== '' }).data?.keys;
  const isNew = keys !== undefined && !keys.includes(q);

  return (
    <Field
      label="Case"
      error={error}
      hint={isNew ? 'No case has this key yet. The hold would create one.' : 'Its exact key.'}
    >
      <SuggestingInput
        suggestions={keys ?? []}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}

function DomainField({ value, error, onChange }: FieldProps): ReactNode {
  const enabled = useCan('policy.read');
  const { data, isLoading } = useApiQuery('GET /domains', {}, { enabled });

  if (isLoading || data?.items.length) {
    return (
      <ChoiceField
        label="Domain"
        error={error}
        options={[['', 'Choose who answers for it'], ...byName(data?.items ?? [])]}
        value={value}
        onChange={onChange}
      />
    );
  }
  const hint = data
    ? 'There is none yet. An admin declares domains on the Sources page.'
    : 'The key of the domain that answers for it. An owner or admin can tell you.';
  return (
    <Field label="Domain" error={error} hint={hint}>
      <Input value={value} onChange={(event) => onChange(event.target.value)} />
    </Field>
  );
}

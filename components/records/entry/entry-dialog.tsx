'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { ChoiceField } from '@/components/ui/choice-field';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { Note } from '@/components/ui/note';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import type { Source } from '@/lib/sources/schema';
import { recordHref } from '../links';
import { ContentFields } from './content-fields';
import { readFields, withValues } from './entry-fields';
import { EvidenceField, useUpload } from './evidence-field';
import { NewPlaceNote } from './new-place-note';
import { type Entry, useCurrentRecord, useEntry } from './use-entry';

interface Props {
  source: Source;
  /** An action takes its scopes from this source. */
  listsScopes: boolean;
  onClose: () => void;
}

const states = [
  ['', 'Choose…'],
  ['clear', 'Clear'],
  ['blocked', 'Blocked'],
] as const;

export function EntryDialog({ source, listsScopes, onClose }: Props): ReactNode {
  const router = useRouter();
  const [entry, setEntry, clearEntry] = useEntry(source, listsScopes);
  const change = (part: Partial<Entry>): void => setEntry((now) => ({ ...now, ...part }));
  const current = useCurrentRecord(source.key, entry);
  const upload = useUpload((file) =>
    setEntry((now) => ({ ...now, attachments: [...without(now, file.name), file] })),
  );
  const save = useApiMutation('POST /sources/{key}/records', {
    onSuccess({ id, version }) {
      announce(`Saved version ${version}.`);
      onClose();
      clearEntry();
      router.push(recordHref(id));
    },
  });
  const errors = fieldErrors(save.error, ['case', 'scope', 'version', 'summary']);
  const values = readFields(entry.fields);
  const nextVersion = current ? current.version + 1 : 1;
  const obstacle =
    (entry.case.trim() === '' && 'Name the case first.') ||
    (entry.state === '' && 'Say whether it is clear or blocked.') ||
    values.errors.find(Boolean);

  function submit(): void {
    const { state, summary, attachments } = entry;
    if (state === '') return;
    const body = {
      case: entry.case.trim(),
      scope: entry.scope.trim(),
      version: entry.version === '' ? nextVersion : Number(entry.version),
      state,
      summary,
      content: { ...values.content, ...(attachments.length > 0 && { attachments }) },
    };
    save.mutate({ params: { key: source.key }, query: { strict: 'true' }, body });
  }

  const typed = (name: 'case' | 'scope' | 'version' | 'summary') => ({
    autoComplete: 'off',
    value: entry[name],
    onChange: (event: { target: { value: string } }) => change({ [name]: event.target.value }),
  });

  return (
    <Dialog
      title={`Enter a record of ${source.key}`}
      description="You become its author, so any signature must come from another owner or a deputy."
      className="max-w-160"
      chordOnly
      error={errors.rest}
      submit={{
        label: 'Save the record',
        pending: save.isPending || upload.isPending || (!obstacle && current === undefined),
        disabledReason: obstacle,
        onSubmit: submit,
      }}
      onClose={onClose}
    >
      <div className="grid items-start gap-3 md:grid-cols-2">
        <Field label="Case" error={errors.at('case')}>
          <Input autoFocus className="font-mono" {...typed('case')} />
        </Field>
        <Field label="Scope" aside="Empty for the whole case" error={errors.at('scope')}>
          <Input className="font-mono" {...typed('scope')} />
        </Field>
        <ChoiceField
          label="State"
          options={[...states]}
          value={entry.state}
          onChange={(state) => change({ state })}
        />
        <Field label="Version" aside="Empty for the next" error={errors.at('version')}>
          <Input type="number" min={0} placeholder={`${nextVersion}`} {...typed('version')} />
        </Field>
      </div>
      {current === null && <NewPlaceNote source={source.key} caseKey={entry.case.trim()} />}
      {current && (
        <Note
          className="items-center"
          action={
            <Button onClick={() => change({ fields: withValues(entry.fields, current.content) })}>
              Copy its values
            </Button>
          }
        >
          Version {current.version} is current, and {current.state}. Yours replaces it, and ends any
          signature on it. The source’s next push needs a higher version than yours.
        </Note>
      )}
      <Field label="Summary" aside="Optional" error={errors.at('summary')}>
        <Input {...typed('summary')} />
      </Field>
      <ContentFields
        fields={entry.fields}
        errors={values.errors}
        onChange={(fields) => change({ fields })}
      />
      <EvidenceField
        attached={entry.attachments}
        upload={upload}
        onRemove={(name) => change({ attachments: without(entry, name) })}
      />
    </Dialog>
  );
}

function without({ attachments }: Entry, name: string): Entry['attachments'] {
  return attachments.filter((each) => each.name !== name);
}

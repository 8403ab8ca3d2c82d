'use client';

import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ChoiceField } from '@/components/ui/choice-field';
import { ErrorNote } from '@/components/ui/error-note';
import { Field } from '@/components/ui/field';
import { Heading } from '@/components/ui/heading';
import { Input } from '@/components/ui/input';
import { useApiMutation } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import { type ErasureSubject, subjectKinds } from '@/lib/erasure/schema';
import { EraseDialog } from './erase-dialog';

const labels: Record<ErasureSubject['kind'], string> = {
  customer: 'Their id or email address',
  case: 'Its exact key',
  document: 'Its exact id',
};

export function EraseForm(): ReactNode {
  const [subject, setSubject] = useState<ErasureSubject>({ kind: 'customer', name: '' });
  const preview = useApiMutation('POST /erasures/preview');

  function look(event: SyntheticEvent): void {
    event.preventDefault();
    preview.mutate({ body: subject });
  }

  return (
    <section aria-label="Erase" className="mt-2">
      <Heading>Erase on request</Heading>
      <Card className="p-3">
        <form onSubmit={look} className="flex flex-wrap items-end gap-2">
          <ChoiceField
            label="What"
            className="w-36"
            options={subjectKinds.map((kind) => [kind, humanize(kind)])}
            value={subject.kind}
            onChange={(kind) => setSubject({ ...subject, kind })}
          />
          <Field label={labels[subject.kind]} className="min-w-48 flex-1">
            <Input
              required
              autoComplete="off"
              maxLength={200}
              value={subject.name}
              onChange={({ target }) => setSubject({ ...subject, name: target.value })}
            />
          </Field>
          <Button type="submit" pending={preview.isPending} className="h-8.5">
            See what would go
          </Button>
        </form>
        <ErrorNote error={preview.error} className="mt-2" />
      </Card>
      {preview.data && (
        <EraseDialog
          subject={subject}
          preview={preview.data}
          onErased={() => setSubject({ ...subject, name: '' })}
          onClose={preview.reset}
        />
      )}
    </section>
  );
}

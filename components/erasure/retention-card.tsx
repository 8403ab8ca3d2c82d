'use client';

import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Heading } from '@/components/ui/heading';
import { Input } from '@/components/ui/input';
import { Note } from '@/components/ui/note';
import { Properties, Property } from '@/components/ui/properties';
import { QueryState } from '@/components/ui/query-state';
import { announce } from '@/components/ui/toast';
import { useApiMutation, useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import type { Retention } from '@/lib/erasure/schema';

const periods = [
  { name: 'caseDays', label: 'Cases, with their documents', since: 'their last event' },
  { name: 'documentDays', label: 'Documents', since: 'their arrival or review' },
] as const;

export function RetentionCard({ mayEdit }: { mayEdit: boolean }): ReactNode {
  const query = useApiQuery('GET /retention');
  const [isEditing, setEditing] = useState(false);

  return (
    <section aria-label="Retention" className="mt-2">
      <Heading aside="Unfinished work is never erased by time">Retention</Heading>
      <QueryState query={query}>
        {(retention) => (
          <Card className="flex items-center pr-3">
            <Properties className="flex-1 justify-start gap-x-12 px-3">
              {periods.map(({ name, label, since }) => (
                <Property key={name} label={label}>
                  {retention[name] === null
                    ? 'Kept until erased on request'
                    : `Erased ${count(retention[name], 'day')} after ${since}`}
                </Property>
              ))}
            </Properties>
            {mayEdit && (
              <Button aria-label="Edit the retention periods" onClick={() => setEditing(true)}>
                Edit
              </Button>
            )}
            {isEditing && <RetentionDialog saved={retention} onClose={() => setEditing(false)} />}
          </Card>
        )}
      </QueryState>
    </section>
  );
}

function RetentionDialog({ saved, onClose }: { saved: Retention; onClose: () => void }): ReactNode {
  const [body, setBody] = useState(saved);
  const save = useApiMutation('PUT /retention', {
    onSuccess() {
      announce('Saved the retention periods');
      onClose();
    },
  });
  const errors = fieldErrors(
    save.error,
    periods.map(({ name }) => name),
  );
  const isShorter = periods.some(
    ({ name }) => (body[name] ?? Infinity) < (saved[name] ?? Infinity),
  );

  return (
    <Dialog
      title="Retention periods"
      chordOnly
      error={errors.rest}
      onClose={onClose}
      submit={{ label: 'Save', pending: save.isPending, onSubmit: () => save.mutate({ body }) }}
    >
      {periods.map(({ name, label, since }) => (
        <Field
          key={name}
          label={label}
          hint={`Days after ${since}. Leave it empty to keep them.`}
          error={errors.at(name)}
        >
          <Input
            type="number"
            min={1}
            step={1}
            value={body[name] ?? ''}
            onChange={({ target }) =>
              setBody({ ...body, [name]: target.value ? target.valueAsNumber : null })
            }
          />
        </Field>
      ))}
      {isShorter && (
        <Note tone="warn" icon={TriangleAlert}>
          Whatever is already older is erased within ten minutes of saving, for good.
        </Note>
      )}
    </Dialog>
  );
}

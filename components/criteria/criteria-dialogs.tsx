'use client';

import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { useApiMutation } from '@/lib/client/use-api';
import type { Criteria, CriteriaWording, Example } from '@/lib/criteria/schema';
import { ExampleDialog } from './example-dialog';

export type Edit = { kind: 'guidance' | 'add' } | { kind: 'change' | 'remove'; example: Example };

interface Props {
  criteria: Criteria;
  edit: Edit;
  onClose: () => void;
}

const blank: Example = {
  situation: '',
  decision: 'resolve',
  trigger: null,
  reasoning: '',
  escalationId: null,
};

export function CriteriaDialog({ criteria, edit, onClose }: Props): ReactNode {
  const [atOpening] = useState(criteria);
  const [guidance, setGuidance] = useState(criteria.guidance.join('\n'));
  const put = useApiMutation('PUT /criteria', { onSuccess: onClose });
  const add = useApiMutation('POST /criteria/examples', { onSuccess: onClose });

  // A colleague's change counts as seen only once a refusal has pointed it out.
  const base = put.error?.code === 'stale_version' ? criteria : atOpening;
  const save = (change: Partial<CriteriaWording>): void =>
    put.mutate({ body: { ...base, ...change } });
  const replacing = (old: Example, fresh: Example[]): Example[] => {
    const index = base.examples.findIndex(({ situation }) => situation === old.situation);
    return index < 0 ? [...base.examples, ...fresh] : base.examples.toSpliced(index, 1, ...fresh);
  };
  const dialog = { onClose, error: put.error };

  switch (edit.kind) {
    case 'add':
      return (
        <ExampleDialog
          title="Add an example"
          start={blank}
          change={add}
          onSave={(body) => add.mutate({ body })}
          onClose={onClose}
        />
      );
    case 'change':
      return (
        <ExampleDialog
          title="Edit the example"
          start={edit.example}
          change={put}
          onSave={(fresh) => save({ examples: replacing(edit.example, [fresh]) })}
          onClose={onClose}
        />
      );
    case 'remove':
      return (
        <Dialog
          {...dialog}
          title="Remove this example?"
          description={edit.example.situation}
          submit={{
            label: 'Remove',
            pending: put.isPending,
            onSubmit: () => save({ examples: replacing(edit.example, []) }),
          }}
        />
      );
    case 'guidance':
      return (
        <Dialog
          {...dialog}
          title="Guidance"
          submit={{
            label: 'Save',
            pending: put.isPending,
            onSubmit: () =>
              save({ guidance: guidance.split('\n').filter((line) => line.trim() !== '') }),
          }}
        >
          <Field label="Rules" hint="One to a line.">
            <Textarea
              className="min-h-40"
              value={guidance}
              onChange={(event) => setGuidance(event.target.value)}
            />
          </Field>
        </Dialog>
      );
  }
}

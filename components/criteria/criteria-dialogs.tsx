'use client';

import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { useApiMutation } from '@/lib/client/use-api';
import type { Criteria, CriteriaWording, Example } from '@/lib/criteria/schema';
import { ExampleDialog } from './example-dialog';
import { GuidanceDialog } from './guidance-dialog';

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
  const put = useApiMutation('PUT /criteria');
  const add = useApiMutation('POST /criteria/examples');

  // A colleague's change counts as seen only once a refusal has pointed it out.
  const base = put.error?.code === 'stale_version' ? criteria : atOpening;
  // It closes once the criteria are read again, so that the next edit starts from this one.
  const save = (change: Partial<CriteriaWording>): Promise<void> =>
    put.mutateAsync({ body: { ...base, ...change } }).then(onClose);
  const replacing = (old: Example, fresh: Example[]): Example[] => {
    const index = base.examples.findIndex(({ situation }) => situation === old.situation);
    return index < 0 ? [...base.examples, ...fresh] : base.examples.toSpliced(index, 1, ...fresh);
  };

  switch (edit.kind) {
    case 'add':
      return (
        <ExampleDialog
          title="Add an example"
          draft="new-example"
          start={blank}
          change={add}
          onSave={(body) => add.mutateAsync({ body }).then(onClose)}
          onClose={onClose}
        />
      );
    case 'change':
      return (
        <ExampleDialog
          title="Edit the example"
          draft={`example:${edit.example.escalationId ?? ''}:${edit.example.situation}`}
          start={edit.example}
          isStored
          change={put}
          onSave={(fresh) => save({ examples: replacing(edit.example, [fresh]) })}
          onClose={onClose}
        />
      );
    case 'remove':
      return (
        <Dialog
          onClose={onClose}
          error={put.error}
          title="Remove this example?"
          description={edit.example.situation}
          submit={{
            label: 'Remove',
            pending: put.isPending,
            // A refusal is shown as the error.
            onSubmit: () => void save({ examples: replacing(edit.example, []) }).catch(() => {}),
          }}
        />
      );
    case 'guidance':
      return (
        <GuidanceDialog
          current={criteria.guidance}
          change={put}
          onSave={(guidance) => save({ guidance })}
          onClose={onClose}
        />
      );
  }
}

'use client';

import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import type { PolicyKind } from './policy';

interface Props {
  kind: PolicyKind;
  name: string;
  onRemoved: () => void;
}

export function RemoveButton({ kind, name, onRemoved }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const remove = useApiMutation(`DELETE /${kind}s/{key}`, {
    onSuccess() {
      announce(`Removed ${name}.`);
      onRemoved();
    },
  });

  return (
    <>
      <Button variant="quiet" icon={Trash2} className="self-start" onClick={() => setOpen(true)}>
        Remove this {kind}
      </Button>
      <Dialog
        open={isOpen}
        title={`Remove ${name}?`}
        description="It can go only while nothing rests on it. The log keeps its terms."
        error={remove.error}
        submit={{
          label: 'Remove',
          pending: remove.isPending,
          onSubmit: () => remove.mutate({ params: { key: name } }),
        }}
        onClose={() => setOpen(false)}
      />
    </>
  );
}

'use client';

import { FilePlus, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EntryDialog } from '@/components/records/entry/entry-dialog';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { announce } from '@/components/ui/toast';
import { useCan } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import type { Source } from '@/lib/sources/schema';
import type { Policy } from '../policy';
import { SourceDialog } from '../source-dialog';

interface Props {
  source: Source;
  policy: Policy;
  ownerRefusal: string | null;
}

export function SourceCommands({ source, policy, ownerRefusal }: Props): ReactNode {
  const { key, status, url } = source;
  const [open, setOpen] = useState<'edit' | 'promote' | 'enter' | null>(null);
  const close = (): void => setOpen(null);
  const manages = useCan('policy.manage');
  const promotes = useCan('sources.promote');
  const writes = useCan('records.write');
  const listsScopes = policy.actions.some(({ requires }) =>
    requires.some(({ scopesFrom }) => scopesFrom === key),
  );

  return (
    <>
      {promotes && status === 'draft' && (
        <Button disabledReason={ownerRefusal} onClick={() => setOpen('promote')}>
          Promote to stable
        </Button>
      )}
      {writes && !url && (
        <Button
          icon={FilePlus}
          shortcut="N"
          disabledReason={ownerRefusal}
          onClick={() => setOpen('enter')}
        >
          Enter a record
        </Button>
      )}
      {manages && (
        <Button icon={Pencil} shortcut="E" onClick={() => setOpen('edit')}>
          Edit
        </Button>
      )}
      {open === 'edit' && <SourceDialog policy={policy} name={key} onClose={close} />}
      {open === 'promote' && <PromoteDialog sourceKey={key} onClose={close} />}
      {open === 'enter' && (
        <EntryDialog source={source} listsScopes={listsScopes} onClose={close} />
      )}
    </>
  );
}

function PromoteDialog(props: { sourceKey: string; onClose: () => void }): ReactNode {
  const { sourceKey: key, onClose } = props;
  const promote = useApiMutation('POST /sources/{key}/promote', {
    onSuccess() {
      announce(`${key} is stable.`);
      onClose();
    },
  });
  return (
    <Dialog
      title={`Promote ${key}?`}
      description="You vouch for its contract, and admins may then require it for an action."
      error={promote.error}
      submit={{
        label: 'Promote',
        pending: promote.isPending,
        onSubmit: () => promote.mutate({ params: { key } }),
      }}
      onClose={onClose}
    />
  );
}

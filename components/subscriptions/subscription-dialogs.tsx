'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { CommandBlock } from '@/components/ui/command-block';
import { Dialog } from '@/components/ui/dialog';
import { Note } from '@/components/ui/note';
import { useApiMutation } from '@/lib/client/use-api';
import type { Subscription } from '@/lib/subscriptions/schema';
import { settingsOf } from './draft';
import { SubscriptionForm } from './subscription-form';

interface Props {
  saved: Subscription;
  onClose: () => void;
}

export function AddDialog({ onClose }: Pick<Props, 'onClose'>): ReactNode {
  const router = useRouter();
  const open = (id: string): void => router.push(`/settings/subscriptions/${id}`);
  const add = useApiMutation('POST /subscriptions', {
    onSuccess: ({ id, secret }) => secret ?? open(id),
  });
  const { data } = add;
  if (data?.secret) return <SecretDialog secret={data.secret} onClose={() => open(data.id)} />;

  return (
    <SubscriptionForm
      change={{ ...add, isPending: add.isPending || add.isSuccess }}
      onSave={(draft) =>
        add.mutate({ body: { ...settingsOf(draft), channel: draft.channel, url: draft.url } })
      }
      onClose={onClose}
    />
  );
}

export function EditDialog({ saved, onClose }: Props): ReactNode {
  const edit = useApiMutation('PATCH /subscriptions/{id}', { onSuccess: onClose });
  return (
    <SubscriptionForm
      saved={saved}
      change={edit}
      onSave={(draft) => edit.mutate({ params: { id: saved.id }, body: settingsOf(draft) })}
      onClose={onClose}
    />
  );
}

export function RotateDialog({ saved, onClose }: Props): ReactNode {
  const [hasLeaked, setLeaked] = useState(false);
  const rotate = useApiMutation('POST /subscriptions/{id}/rotate');
  if (rotate.data?.secret) return <SecretDialog secret={rotate.data.secret} onClose={onClose} />;

  return (
    <Dialog
      title={`Give ${saved.name} a new secret?`}
      description="For 24 hours each delivery is signed with both, so the receiver can change over at any moment."
      onClose={onClose}
      error={rotate.error}
      submit={{
        label: 'Make a new secret',
        pending: rotate.isPending,
        onSubmit: () =>
          rotate.mutate({ params: { id: saved.id }, body: { overlapHours: hasLeaked ? 0 : 24 } }),
      }}
    >
      <Checkbox
        label="End the old one at once"
        hint="If it has leaked. Deliveries are retried until the receiver has the new one."
        checked={hasLeaked}
        onChange={() => setLeaked(!hasLeaked)}
      />
    </Dialog>
  );
}

export function RemoveDialog({ saved, onClose }: Props): ReactNode {
  const router = useRouter();
  const remove = useApiMutation('DELETE /subscriptions/{id}', {
    onSuccess: () => router.push('/settings/subscriptions'),
  });
  return (
    <Dialog
      title={`Remove ${saved.name}?`}
      description="Its log and whatever it has yet to deliver go with it. To keep those, turn it off instead."
      onClose={onClose}
      error={remove.error}
      submit={{
        label: 'Remove',
        pending: remove.isPending,
        onSubmit: () => remove.mutate({ params: { id: saved.id } }),
      }}
    />
  );
}

function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  return (
    <Dialog
      title="Signing secret"
      description="The receiver verifies each delivery with it, by any Standard Webhooks library."
      closeLabel="Done"
      onClose={onClose}
    >
      <CommandBlock label="secret" command={secret} />
      <Note tone="warn">
        <b>Copy it now: it is not shown again.</b> If it is lost, make a new one.
      </Note>
    </Dialog>
  );
}

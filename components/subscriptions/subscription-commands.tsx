'use client';

import { Ellipsis, KeyRound, Power, Send, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import type { Subscription } from '@/lib/subscriptions/schema';
import { EditDialog, RemoveDialog, RotateDialog } from './subscription-dialogs';

const dialogs = { edit: EditDialog, rotate: RotateDialog, remove: RemoveDialog };
const complain = { onError: (error: Error) => announce(error.message, 'danger') };

export function SubscriptionCommands({ saved }: { saved: Subscription }): ReactNode {
  const [asking, ask] = useState<keyof typeof dialogs | null>(null);
  const change = useApiMutation('PATCH /subscriptions/{id}');
  const test = useApiMutation('POST /subscriptions/{id}/test', {
    onSuccess: ({ delivered, result }) =>
      announce(
        `The test ${delivered ? 'was delivered' : 'failed'}: ${result}.`,
        delivered ? 'ok' : 'danger',
      ),
  });
  const { id, channel, enabled } = saved;
  const Asked = asking && dialogs[asking];

  return (
    <>
      <Menu
        align="end"
        trigger={<Button variant="quiet" icon={Ellipsis} aria-label="More actions" />}
      >
        <MenuItem
          icon={Power}
          onSelect={() => change.mutate({ params: { id }, body: { enabled: !enabled } }, complain)}
        >
          Turn {enabled ? 'off' : 'on'}
        </MenuItem>
        {channel === 'webhook' && (
          <MenuItem icon={KeyRound} onSelect={() => ask('rotate')}>
            New secret
          </MenuItem>
        )}
        <MenuItem icon={Trash2} onSelect={() => ask('remove')}>
          Remove
        </MenuItem>
      </Menu>
      <Button shortcut="E" onClick={() => ask('edit')}>
        Edit
      </Button>
      <Button
        variant="primary"
        icon={Send}
        shortcut="T"
        pending={test.isPending}
        onClick={() => test.mutate({ params: { id } }, complain)}
      >
        Send a test
      </Button>
      {Asked && <Asked saved={saved} onClose={() => ask(null)} />}
    </>
  );
}

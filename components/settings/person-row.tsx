'use client';

import { Ban, Check, Ellipsis, Link2, Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { printRoles } from '@/lib/core/role-names';
import { Avatar } from '@/components/ui/avatar';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Menu, MenuItem } from '@/components/ui/menu';
import { State } from '@/components/ui/state';
import { Td, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { announce } from '@/components/ui/toast';
import { useCan, useMe } from '@/lib/client/me';
import type { ListItem } from '@/lib/client/routes';
import { useApiMutation } from '@/lib/client/use-api';
import { IssuedLinkDialog } from './issued-link-dialog';
import { LeaverWarning } from './leaver-warning';

type Person = ListItem<'GET /people'>;

const statuses = {
  active: { tone: 'ok', icon: Check, children: 'Active' },
  invited: { tone: 'warn', icon: Mail, children: 'Invited' },
  disabled: { tone: 'neutral', icon: Ban, children: 'Disabled' },
} as const;

interface PersonRowProps {
  person: Person;
  onEdit: () => void;
}

export function PersonRow({ person, onEdit }: PersonRowProps): ReactNode {
  const me = useMe();
  const canManage = useCan('access.manage');

  return (
    <Tr className="*:py-2 *:align-middle">
      <Td>
        <div className="flex items-center gap-2.5">
          <Avatar name={person.name} />
          <div className="wrap-anywhere">
            <div className="font-medium">
              {person.name} {person.id === me.id && <span className="meta">(you)</span>}
            </div>
            <div className="meta">{person.email}</div>
          </div>
        </div>
      </Td>
      <Td>{printRoles(person.roles)}</Td>
      <Td>
        <State {...statuses[person.status]} />
      </Td>
      <Td className="text-ink-2">
        {person.lastSignInAt ? <Time value={person.lastSignInAt} /> : 'Never'}
      </Td>
      {canManage && (
        <Td>
          <PersonActions person={person} onEdit={onEdit} />
        </Td>
      )}
    </Tr>
  );
}

function PersonActions({ person, onEdit }: PersonRowProps): ReactNode {
  const params = { id: person.id };
  const { passwords } = useMe().desk;
  const [isConfirming, setConfirming] = useState(false);
  const link = useApiMutation('POST /people/{id}/links');
  const change = useApiMutation('PATCH /people/{id}', {
    onSuccess({ name, status }) {
      announce(`${name} is ${status === 'disabled' ? 'disabled' : 'enabled'}`);
      setConfirming(false);
    },
  });
  const announced = { onError: (error: Error) => announce(error.message, 'danger') };

  function askToDisable(): void {
    change.reset();
    setConfirming(true);
  }

  return (
    <div className="flex justify-end gap-1">
      <Button aria-label={`Edit ${person.name}`} onClick={onEdit}>
        Edit
      </Button>
      <Menu
        align="end"
        trigger={
          <Button
            variant="quiet"
            icon={Ellipsis}
            aria-label={`More for ${person.name}`}
            className="px-2"
          />
        }
      >
        {person.status === 'disabled' ? (
          <MenuItem
            icon={Check}
            onSelect={() => change.mutate({ params, body: { disabled: false } }, announced)}
          >
            Enable
          </MenuItem>
        ) : (
          <>
            {passwords && (
              <MenuItem icon={Link2} onSelect={() => link.mutate({ params }, announced)}>
                {person.status === 'invited' ? 'New invitation link' : 'Password reset link'}
              </MenuItem>
            )}
            <MenuItem icon={Ban} onSelect={askToDisable}>
              Disable
            </MenuItem>
          </>
        )}
      </Menu>
      {link.data && <IssuedLinkDialog name={person.name} link={link.data} onClose={link.reset} />}
      <Dialog
        open={isConfirming}
        onClose={() => setConfirming(false)}
        title={`Disable ${person.name}?`}
        description="They are signed out at once, and their escalations return to the queue. What they did stays on record, and you can enable them again."
        error={change.error}
        submit={{
          label: 'Disable',
          pending: change.isPending,
          onSubmit: () => change.mutate({ params, body: { disabled: true } }),
        }}
      >
        <LeaverWarning email={person.email} />
      </Dialog>
    </div>
  );
}

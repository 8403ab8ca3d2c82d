'use client';

import { useQueryState } from 'nuqs';
import { useState, type ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { Table, TableHead, Th } from '@/components/ui/table';
import { useCan, useMe } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import { EditPersonDialog } from './edit-person-dialog';
import { InviteDialog } from './invite-dialog';
import { PersonRow } from './person-row';
import { SettingsFrame } from './settings-frame';

export function PeopleSettings(): ReactNode {
  const people = useApiList('GET /people', { query: { limit: 200 } });
  const { rolesFromGroups } = useMe().desk;
  const canManage = useCan('access.manage');
  const [isInviting, setInviting] = useState(false);
  const [editedId, setEditedId] = useQueryState('edit');
  const edited = people.data?.find(({ id }) => id === editedId);

  return (
    <SettingsFrame
      description={`Everyone who can sign in to this desk. ${rolesFromGroups ? 'Each single sign-on sets a person’s roles from their groups, in place of any that are given here.' : 'A person may have several roles.'}`}
      addLabel="Invite a person"
      onAdd={() => setInviting(true)}
    >
      <QueryState query={people}>
        {(items) => (
          <Card>
            <Table label="People" className="min-w-160">
              <TableHead>
                <Th>Person</Th>
                <Th>Roles</Th>
                <Th>Status</Th>
                <Th>Last sign-in</Th>
                {canManage && (
                  <Th>
                    <span className="sr-only">Actions</span>
                  </Th>
                )}
              </TableHead>
              <tbody>
                {items.map((person) => (
                  <PersonRow
                    key={person.id}
                    person={person}
                    onEdit={() => setEditedId(person.id)}
                  />
                ))}
              </tbody>
            </Table>
            <LoadMore paging={people} />
          </Card>
        )}
      </QueryState>
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
      {edited && canManage && (
        <EditPersonDialog person={edited} onClose={() => setEditedId(null)} />
      )}
    </SettingsFrame>
  );
}

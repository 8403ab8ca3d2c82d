'use client';

import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { Table, TableHead, Th } from '@/components/ui/table';
import { useCan } from '@/lib/client/me';
import type { ListItem } from '@/lib/client/routes';
import { useApiList } from '@/lib/client/use-api';
import { CreateKeyDialog } from './create-key-dialog';
import { KeyRow } from './key-row';
import { SettingsFrame } from './settings-frame';

export function KeysSettings(): ReactNode {
  const keys = useApiList('GET /keys');
  const [isCreating, setCreating] = useState(false);

  return (
    <SettingsFrame
      description="Programs call the API with a key. No key can decide a proposal, review or sign."
      addLabel="Create a key"
      onAdd={() => setCreating(true)}
    >
      <QueryState query={keys}>
        {(items) => (
          <Card>
            {items.length > 0 ? (
              <KeyTable keys={items} />
            ) : (
              <EmptyState icon={KeyRound} title="No keys yet">
                Create one for each agent or system, so that each can be revoked by itself.
              </EmptyState>
            )}
            <LoadMore paging={keys} />
          </Card>
        )}
      </QueryState>
      {isCreating && <CreateKeyDialog onClose={() => setCreating(false)} />}
    </SettingsFrame>
  );
}

function KeyTable({ keys }: { keys: ListItem<'GET /keys'>[] }): ReactNode {
  const canManage = useCan('access.manage');
  return (
    <Table label="Keys" className="min-w-160">
      <TableHead>
        <Th>Key</Th>
        <Th>Role</Th>
        <Th>Status</Th>
        <Th>Created</Th>
        <Th>Last used</Th>
        {canManage && (
          <Th>
            <span className="sr-only">Actions</span>
          </Th>
        )}
      </TableHead>
      <tbody>
        {keys.map((apiKey) => (
          <KeyRow key={apiKey.id} apiKey={apiKey} />
        ))}
      </tbody>
    </Table>
  );
}

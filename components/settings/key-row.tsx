'use client';

import { Ban, Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { roleNames } from '@/lib/core/role-names';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { State } from '@/components/ui/state';
import { Td, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { announce } from '@/components/ui/toast';
import { scopeKindOf } from '@/lib/access/key-scopes';
import { useCan } from '@/lib/client/me';
import type { ListItem } from '@/lib/client/routes';
import { useApiMutation } from '@/lib/client/use-api';

interface KeyProps {
  apiKey: ListItem<'GET /keys'>;
}

export function KeyRow({ apiKey }: KeyProps): ReactNode {
  const canManage = useCan('access.manage');
  const [isRevoking, setRevoking] = useState(false);
  const scopeKind = scopeKindOf[apiKey.role];

  return (
    <Tr className="*:py-2 *:align-middle">
      <Td>
        <div className="font-medium wrap-anywhere">{apiKey.name}</div>
        <div className="meta">
          <code>{apiKey.hint}…</code>
        </div>
      </Td>
      <Td>
        {roleNames[apiKey.role]}
        {scopeKind && (
          <div className="meta wrap-anywhere">
            <code>{apiKey[scopeKind].join(', ') || `no ${scopeKind}`}</code>
          </div>
        )}
      </Td>
      <Td>
        {apiKey.revokedAt ? (
          <State icon={Ban}>
            Revoked <Time value={apiKey.revokedAt} />
          </State>
        ) : (
          <State tone="ok" icon={Check}>
            Active
          </State>
        )}
      </Td>
      <Td className="text-ink-2">
        <Time value={apiKey.createdAt} format="date" />
      </Td>
      <Td className="text-ink-2">
        {apiKey.lastUsedAt ? <Time value={apiKey.lastUsedAt} /> : 'Never'}
      </Td>
      {canManage && (
        <Td className="text-right">
          {!apiKey.revokedAt && (
            <Button aria-label={`Revoke ${apiKey.name}`} onClick={() => setRevoking(true)}>
              Revoke
            </Button>
          )}
          {isRevoking && <RevokeDialog apiKey={apiKey} onClose={() => setRevoking(false)} />}
        </Td>
      )}
    </Tr>
  );
}

function RevokeDialog({ apiKey, onClose }: KeyProps & { onClose: () => void }): ReactNode {
  const revoke = useApiMutation('POST /keys/{id}/revoke', {
    onSuccess({ name }) {
      announce(`Revoked ${name}`);
      onClose();
    },
  });

  return (
    <Dialog
      title={`Revoke ${apiKey.name}?`}
      description="Whatever uses this key is refused from its next request. This cannot be undone."
      onClose={onClose}
      error={revoke.error}
      submit={{
        label: 'Revoke key',
        pending: revoke.isPending,
        onSubmit: () => revoke.mutate({ params: { id: apiKey.id } }),
      }}
    />
  );
}

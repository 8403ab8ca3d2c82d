'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { announce } from '@/components/ui/toast';
import { useCan } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import type { Team } from '@/lib/teams/schema';
import { TeamDialog } from './team-dialog';
import { describeShift } from './wording';

export function TeamTable({ teams }: { teams: Team[] }): ReactNode {
  const canManage = useCan('teams.manage');
  return (
    <Table label="Teams" className="min-w-180">
      <TableHead>
        <Th>Team</Th>
        <Th>Lead</Th>
        <Th className="w-1/3">Members</Th>
        <Th>Business hours</Th>
        {canManage && (
          <Th className="w-0">
            <span className="sr-only">Actions</span>
          </Th>
        )}
      </TableHead>
      <tbody>
        {teams.map((team) => (
          <Tr key={team.id} className="*:py-2">
            <TeamCells team={team} />
            {canManage && <Actions team={team} teams={teams} />}
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}

function TeamCells({ team }: { team: Team }): ReactNode {
  const { key, name, lead, members, warnings, hours, timeZone, closedDays } = team;
  return (
    <>
      <Td className="wrap-anywhere">
        <div className="font-medium">{name}</div>
        <code className="meta">{key}</code>
      </Td>
      <Td>{lead?.name ?? 'None'}</Td>
      <Td className="wrap-anywhere">
        {members.map((member) => member.name).join(', ') || 'None'}
        {warnings.map((warning) => (
          <p key={warning} className="text-xs text-warn">
            {warning}
          </p>
        ))}
      </Td>
      <Td className="tabular-nums">
        {hours?.map((shift, index) => <div key={index}>{describeShift(shift)}</div>) ?? 'All hours'}
        <div className="meta">
          {timeZone}
          {closedDays.length > 0 && ` · ${count(closedDays.length, 'closed day')}`}
        </div>
      </Td>
    </>
  );
}

function Actions({ team, teams }: { team: Team; teams: Team[] }): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'remove' | null>(null);
  const close = (): void => setDialog(null);
  const remove = useApiMutation('DELETE /teams/{key}', {
    onSuccess() {
      announce(`Removed ${team.name}`);
      close();
    },
  });

  return (
    <Td className="pt-1! whitespace-nowrap">
      <Button variant="quiet" aria-label={`Edit ${team.name}`} onClick={() => setDialog('edit')}>
        Edit
      </Button>
      <Button
        variant="quiet"
        aria-label={`Remove ${team.name}`}
        onClick={() => setDialog('remove')}
      >
        Remove
      </Button>
      {dialog === 'edit' && <TeamDialog team={team} teams={teams} onClose={close} />}
      {dialog === 'remove' && (
        <Dialog
          title={`Remove ${team.name}?`}
          description="Its waiting escalations keep their deadlines and holders, and its rules go on without a team."
          onClose={close}
          error={remove.error}
          submit={{
            label: 'Remove team',
            pending: remove.isPending,
            onSubmit: () => remove.mutate({ params: { key: team.key } }),
          }}
        />
      )}
    </Td>
  );
}

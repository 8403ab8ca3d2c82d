import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Td } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { describeSeconds } from '@/lib/sources/words';
import { ActionTerms } from './action-terms';
import { DryRunButton } from './dry-run-button';
import { PauseButton } from './pause-button';
import type { PolicyProps } from './policy';
import { PolicyTable } from './policy-table';

export function ActionTable({ policy, onEdit }: PolicyProps): ReactNode {
  return (
    <PolicyTable
      kind="action"
      items={policy.actions}
      columns={['Requires', 'Readback']}
      describe={({ irreversible, oncePerCase, pause }) => (
        <>
          {irreversible ? 'Irreversible' : 'Reversible'}
          {oncePerCase && ' · once on a case'}
          {pause && (
            <p className="mt-1">
              <Badge tone="danger" icon={CirclePause}>
                Paused
              </Badge>{' '}
              <Time value={pause.at} />: {pause.reason}
            </p>
          )}
        </>
      )}
      commands={(action) => (
        <>
          <DryRunButton action={action} />
          <PauseButton action={action.key} isPaused={action.pause !== null} />
        </>
      )}
      onEdit={onEdit}
    >
      {(action) => (
        <>
          <Td>
            <ActionTerms policy={action} />
          </Td>
          <Td>
            Within {describeSeconds(action.readbackSeconds)}
            <div className="meta">Trouble goes to {action.domain ?? 'the admins'}</div>
          </Td>
        </>
      )}
    </PolicyTable>
  );
}

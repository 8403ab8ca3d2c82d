import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '@/components/ui/state';
import { Td } from '@/components/ui/table';
import { describeSeconds } from '@/lib/sources/words';
import type { PolicyProps } from './policy';
import { PolicyTable } from './policy-table';

export function ActionTable({ policy, onEdit }: PolicyProps): ReactNode {
  return (
    <PolicyTable
      kind="action"
      items={policy.actions}
      columns={['Requires', 'Readback']}
      describe={({ irreversible, oncePerCase }) =>
        `${irreversible ? 'Irreversible' : 'Reversible'}${oncePerCase ? ' · once on a case' : ''}`
      }
      onEdit={onEdit}
    >
      {({ requires, readbackSeconds, domain }) => (
        <>
          <Td>
            {requires.length === 0 && (
              <State tone="warn" icon={TriangleAlert}>
                Requires nothing: the gate allows it
              </State>
            )}
            {requires.map(({ source, scopesFrom, receipt }) => (
              <div key={source} className="text-ink-2">
                <code className="text-ink">{source}</code> {receipt ? 'signed' : 'clear or signed'}
                {scopesFrom && (
                  <>
                    , for each scope in <code className="text-ink">{scopesFrom}</code>
                  </>
                )}
              </div>
            ))}
          </Td>
          <Td>
            Within {describeSeconds(readbackSeconds)}
            <div className="meta">Trouble goes to {domain ?? 'the admins'}</div>
          </Td>
        </>
      )}
    </PolicyTable>
  );
}

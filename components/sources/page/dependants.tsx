import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import type { Action } from '@/lib/gate/action-schema';
import { ActionTerms } from '../action-terms';

const TITLE = 'What relies on it';

export function Dependants({ actions }: { actions: Action[] }): ReactNode {
  return (
    <div>
      <Heading>{TITLE}</Heading>
      <Card>
        {actions.length === 0 ? (
          <p className="px-4 py-3 text-ink-2">
            No action requires it, so its records block nothing.
          </p>
        ) : (
          <Table label={TITLE}>
            <TableHead>
              <Th>Action</Th>
              <Th>Requires</Th>
            </TableHead>
            <tbody>
              {actions.map((action) => (
                <Tr key={action.key}>
                  <Td>
                    <code>{action.key}</code>
                    <div className="meta">
                      {action.irreversible ? 'Irreversible' : 'Reversible'}
                    </div>
                  </Td>
                  <Td>
                    <ActionTerms policy={action} />
                  </Td>
                </Tr>
              ))}
            </tbody>
          </Table>
        )}
      </Card>
    </div>
  );
}

import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import type { Fact } from '@/lib/cases/schema';
import { factColumns } from '@/lib/evidence/report';

const columns = Object.entries(factColumns);

export function FactsTable({ facts }: { facts: Fact[] }): ReactNode {
  if (facts.length === 0) return null;
  return (
    <>
      <h3>Facts</h3>
      <Card>
        <Table label="Facts" className="table-fixed not-print:min-w-170">
          <TableHead>
            {columns.map(([heading]) => (
              <Th key={heading}>{heading}</Th>
            ))}
          </TableHead>
          <tbody>
            {facts.map((fact) => (
              <Tr key={fact.id} className="break-inside-avoid">
                {columns.map(([heading, read]) => (
                  <Td
                    key={heading}
                    className={heading === 'Value' ? 'font-semibold tabular-nums' : undefined}
                  >
                    {read(fact)}
                  </Td>
                ))}
              </Tr>
            ))}
          </tbody>
        </Table>
      </Card>
    </>
  );
}

import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { WrappingName } from '@/components/ui/wrapping-name';
import type { Field } from '@/lib/documents/schema';
import { MachineValue, nameOutcome, Outcome, Verdict } from './field-parts';
import { bringIntoView, type Reading } from './reading';

export function FieldTable({ fields, reading }: { fields: Field[]; reading: Reading }): ReactNode {
  const { status, focused, onSelect } = reading;
  const hasVerdicts = status !== 'validation';

  return (
    <Card>
      <Table label="Fields" className="min-w-130 table-fixed">
        <TableHead>
          <Th className="w-34">Field</Th>
          <Th>Machine value</Th>
          <Th>{nameOutcome(status)}</Th>
          {hasVerdicts && <Th className="w-[27%]">Verdict</Th>}
        </TableHead>
        <tbody>
          {fields.map((field) => (
            <Tr
              key={field.name}
              ref={field.name === focused ? bringIntoView : undefined}
              aria-current={field.name === focused || undefined}
              onClick={() => onSelect(field.name)}
              className="scroll-my-10 hover:bg-subtle aria-[current]:bg-fill aria-[current]:shadow-[inset_2px_0_var(--hp-ink)]"
            >
              <th scope="row" className="px-3 py-1.25 text-left align-top font-normal">
                <code className="wrap-anywhere text-ink-2">
                  <WrappingName name={field.name} />
                </code>
              </th>
              <Td>
                <MachineValue field={field} />
              </Td>
              <Td>
                <Outcome field={field} status={status} />
              </Td>
              {hasVerdicts && (
                <Td>
                  <Verdict field={field} reading={reading} />
                </Td>
              )}
            </Tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

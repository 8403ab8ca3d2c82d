import { Fragment, type ReactNode } from 'react';
import { looks } from '@/components/reviews/row-states';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Properties, Property } from '@/components/ui/properties';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { toneText, toneTint } from '@/components/ui/tone';
import type { LineItems } from '@/lib/documents/line-items';
import type { Field } from '@/lib/documents/schema';
import { MachineValue, nameOutcome, Outcome, Verdict } from './field-parts';
import { bringIntoView, type Reading } from './reading';

interface ItemsTableProps {
  table: LineItems<Field>;
  reading: Reading;
}

/** A cell shows the value that stands. The focused one opens under its row. */
export function ItemsTable({
  table: { name, columns, rows },
  reading,
}: ItemsTableProps): ReactNode {
  return (
    <Card className="@container">
      <Table label={name}>
        <TableHead>
          <Th className="w-0 px-2.5 font-mono">{name}</Th>
          {columns.map((column) => (
            <Th key={column} className="px-2 font-mono">
              {column}
            </Th>
          ))}
        </TableHead>
        <tbody>
          {rows.map(({ number, cells }) => {
            const focused = cells.find((cell) => cell?.name === reading.focused);
            return (
              <Fragment key={number}>
                <Tr>
                  <Th scope="row" className="bg-transparent px-2.5 align-top font-mono leading-5">
                    [{number}]
                  </Th>
                  {cells.map((field, index) =>
                    field ? (
                      <Cell key={index} field={field} reading={reading} />
                    ) : (
                      <Td key={index} />
                    ),
                  )}
                </Tr>
                {focused && (
                  <tr>
                    <td colSpan={columns.length + 1} className="p-0">
                      <OpenCell key={focused.name} field={focused} reading={reading} />
                    </td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </Table>
    </Card>
  );
}

function Cell({ field, reading }: { field: Field; reading: Reading }): ReactNode {
  const { name, value, finalValue, verdict } = field;
  const { word, tone, icon: Icon } = looks[verdict ?? 'unchecked'];
  const isFocused = name === reading.focused;
  const isReplaced = reading.status === 'reviewed' && finalValue !== value;

  return (
    <Td
      ref={isFocused ? bringIntoView : undefined}
      onClick={() => reading.onSelect(name)}
      className={cn(
        'cursor-pointer px-2 py-1.5 hover:bg-subtle',
        verdict && verdict !== 'correct' && toneTint[tone],
        isFocused && 'ring-2 ring-info ring-inset',
      )}
    >
      <span className="flex items-start gap-1.5">
        {Icon && <Icon className={cn('mt-1 size-3', toneText[tone])} />}
        <span className="max-w-56 font-mono text-xs leading-5 wrap-break-word">
          {isReplaced && value && <del className="block text-ink-2">{value}</del>}
          {isReplaced ? finalValue : value}
        </span>
        <span className="sr-only">, {word}</span>
      </span>
    </Td>
  );
}

function OpenCell({ field, reading }: { field: Field; reading: Reading }): ReactNode {
  return (
    // It stays in view while a wide table scrolls sideways.
    <div
      ref={bringIntoView}
      role="group"
      aria-label={field.name}
      className="sticky left-0 w-[100cqw] scroll-my-10 border-t bg-subtle"
    >
      <Properties className="px-2.5 py-2">
        <Property label="Machine value">
          <MachineValue field={field} />
        </Property>
        <Property label={nameOutcome(reading.status)}>
          <Outcome field={field} status={reading.status} />
        </Property>
        <Property label="Verdict">
          <Verdict field={field} reading={reading} />
        </Property>
      </Properties>
    </div>
  );
}

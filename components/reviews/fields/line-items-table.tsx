import { Plus } from 'lucide-react';
import { Fragment, memo, type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { cn } from '@/components/ui/cn';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { toneText, toneTint } from '@/components/ui/tone';
import { type LineItems, writeCellName } from '@/lib/documents/line-items';
import { looks } from '../row-states';
import type { Row } from '../rows';
import { useFollowFocus } from './use-follow-focus';

interface LineItemsTableProps {
  table: LineItems<Row>;
  onSelect: (name: string) => void;
  onAdd: (name: string) => void;
  /** The focused cell in full, to open under its row. */
  card: (row: Row) => ReactNode;
}

export function LineItemsTable({ table, onSelect, onAdd, card }: LineItemsTableProps): ReactNode {
  const { name, columns, rows } = table;

  function selectCell({ target }: MouseEvent): void {
    const cell = target instanceof Element && target.closest<HTMLElement>('[data-field]');
    if (cell && cell.dataset.field) onSelect(cell.dataset.field);
  }

  return (
    <div className="@container overflow-hidden rounded-lg border">
      <Table label={name}>
        <TableHead>
          <Th className="w-0 font-mono">{name}</Th>
          {columns.map((column) => (
            <Th key={column} className="pr-2 pl-6.5 font-mono">
              {column}
            </Th>
          ))}
        </TableHead>
        <tbody onClick={selectCell}>
          {rows.map(({ number, cells }) => {
            const focused = cells.find((cell) => cell?.focused);
            return (
              <Fragment key={number}>
                <Tr>
                  <Th
                    scope="row"
                    className="bg-transparent align-top font-mono leading-5 font-normal"
                  >
                    [{number}]
                  </Th>
                  {columns.map((column, index) => {
                    const cell = cells[index];
                    const cellName = writeCellName({ table: name, row: number, column });
                    return cell ? (
                      <Cell
                        key={column}
                        name={cell.name}
                        text={cell.correction ?? cell.value}
                        state={cell.state}
                        urgent={cell.why?.urgent ?? false}
                        focused={cell.focused}
                      />
                    ) : (
                      <Gap key={column} name={cellName} onAdd={() => onAdd(cellName)} />
                    );
                  })}
                </Tr>
                {focused && (
                  <CardRow row={focused} span={columns.length + 1}>
                    {card(focused)}
                  </CardRow>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </Table>
    </div>
  );
}

interface CellProps extends Pick<Row, 'name' | 'state' | 'focused'> {
  text: string | null;
  urgent: boolean;
}

/** A table may have 2,000 of these, and a key press changes one or two. */
const Cell = memo(function Cell({ name, text, state, urgent, focused }: CellProps): ReactNode {
  const { word, tone: verdictTone, icon: Icon } = looks[state];
  const tone = state === 'open' && urgent ? 'warn' : verdictTone;
  const isPlain = tone === 'neutral' || tone === 'ok';

  const cell = useRef<HTMLTableCellElement>(null);
  useLayoutEffect(() => {
    if (focused) cell.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [focused]);

  return (
    <Td
      ref={cell}
      data-field={name}
      className={cn(
        'cursor-pointer px-2 py-1.5 hover:bg-subtle',
        !isPlain && toneTint[tone],
        focused && 'ring-2 ring-info ring-inset',
      )}
    >
      <span className="flex items-start gap-1.5">
        <span className={cn('mt-1 size-3 flex-none', toneText[tone])}>
          {Icon && <Icon className="size-3" />}
        </span>
        <span
          className={cn(
            'line-clamp-3 max-w-56 font-mono text-xs leading-5 wrap-break-word',
            state === 'invented' && 'line-through',
          )}
        >
          {text}
        </span>
        <span className="sr-only">, {word}</span>
      </span>
    </Td>
  );
});

function Gap({ name, onAdd }: { name: string; onAdd: () => void }): ReactNode {
  return (
    <Td className="p-0">
      <button
        type="button"
        tabIndex={-1}
        aria-label={`Add ${name}`}
        onClick={onAdd}
        className="flex h-8 w-full items-center px-2 text-ink-3 hover:bg-subtle"
      >
        <Plus className="size-3" />
      </button>
    </Td>
  );
}

function CardRow({
  row,
  span,
  children,
}: {
  row: Row;
  span: number;
  children: ReactNode;
}): ReactNode {
  const card = useFollowFocus<HTMLDivElement>(row);
  return (
    <tr>
      <td colSpan={span} className="p-0">
        {/* It stays in view while a wide table scrolls sideways. */}
        <div
          ref={card}
          role="group"
          tabIndex={-1}
          aria-label={row.name}
          aria-current
          className="sticky left-0 w-[100cqw] border-t outline-none md:scroll-mt-28 md:scroll-mb-14"
        >
          {children}
        </div>
      </td>
    </tr>
  );
}

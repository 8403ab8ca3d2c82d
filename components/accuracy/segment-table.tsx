import { type ReactNode, useState } from 'react';
import { THRESHOLD_COLUMNS } from '@/components/thresholds/threshold-cells';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Input } from '@/components/ui/input';
import { Table, TableHead, Th } from '@/components/ui/table';
import type { AccuracyReport, TypeReport } from '@/lib/accuracy/schema';
import { count, quote } from '@/lib/core/words';
import { countSegments } from './findings';
import type { Choice, Focus } from './focus';
import { axisFor, IntervalAxis } from './interval-plot';
import { RateHeads } from './rate-cells';
import { SegmentRows } from './segment-rows';

/** With more rows, the table scrolls by itself, folds its types and can be searched. */
const MOST_PLAIN_ROWS = 50;
/** A search that finds more fields than this leaves their types folded. */
const MOST_FOUND = 200;

interface SegmentTableProps {
  report: AccuracyReport;
  focus: Focus;
  onChoose: (choice: Choice) => void;
}

export function SegmentTable({ report, focus, onChoose }: SegmentTableProps): ReactNode {
  const { types, worst } = report;
  const [search, setSearch] = useState('');
  const [unfolded, setUnfolded] = useState<ReadonlyMap<string, boolean>>(new Map());

  const isLong = types.length + countSegments(types) > MOST_PLAIN_ROWS;
  const found = find(types, search);
  const opensAll = search !== '' && countSegments(found) <= MOST_FOUND;
  const isOpen = (name: string): boolean =>
    unfolded.get(name) ??
    (!isLong || opensAll || name === focus.documentType || name === worst?.documentType);

  const rates = types.flatMap((type) => [type, ...type.fields]).map(({ accuracy }) => accuracy);
  const view = { axis: axisFor(rates), focus, worst, onChoose };

  return (
    <Card className={cn(isLong && '*:[[role=group]]:max-h-[60dvh] *:[[role=group]]:scroll-pt-9')}>
      {isLong && (
        <div className="flex flex-wrap items-center justify-between gap-2 border-b px-4 py-2">
          <Input
            type="search"
            aria-label="Find a type or field"
            placeholder="Find a type or field"
            value={search}
            onChange={({ target }) => {
              setSearch(target.value);
              setUnfolded(new Map());
            }}
            className="h-button md:w-64"
          />
          <p role="status" className="meta">
            {found.length > 0
              ? `${count(found.length, 'type')} and ${count(countSegments(found), 'segment')}, worst first`
              : `No type or field has ${quote(search)} in its name`}
          </p>
        </div>
      )}
      <Table
        label="Accuracy by type and field"
        className="whitespace-nowrap tabular-nums [&_tr>:nth-child(n+3):not(.border-l)]:pl-0 [&>thead]:sticky [&>thead]:top-0 [&>thead]:z-1 [&>thead_th]:bg-surface [&>thead_th]:py-2"
      >
        <TableHead>
          <Th className="pl-4">Type and field</Th>
          <Th className="w-full min-w-44 pr-7 pl-5 max-md:hidden">
            <IntervalAxis axis={view.axis} />
          </Th>
          <RateHeads name="Accuracy" />
          <Th colSpan={THRESHOLD_COLUMNS} className="min-w-64 border-l">
            Threshold
          </Th>
          <RateHeads name="Escape" />
        </TableHead>
        {found.map((type) => {
          const name = type.documentType;
          const fold = (): void => setUnfolded(new Map(unfolded).set(name, !isOpen(name)));
          return (
            <SegmentRows
              key={name}
              view={view}
              type={type}
              fields={isOpen(name) ? type.fields : []}
              onFold={isLong ? fold : undefined}
            />
          );
        })}
      </Table>
    </Card>
  );
}

/** A type whose own name matches keeps all its fields. */
function find(types: TypeReport[], search: string): TypeReport[] {
  const matches = (name: string): boolean =>
    name.toLowerCase().includes(search.trim().toLowerCase());
  return types.flatMap((type) => {
    if (matches(type.documentType)) return type;
    const fields = type.fields.filter(({ name }) => matches(name));
    return fields.length > 0 ? { ...type, fields } : [];
  });
}

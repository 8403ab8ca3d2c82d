import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card, CardFooter } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Heading } from '@/components/ui/heading';
import { Meter } from '@/components/ui/meter';
import { Table, TableHead, Td, Th } from '@/components/ui/table';
import { WrappingName } from '@/components/ui/wrapping-name';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { count, percentage } from '@/lib/core/words';
import { SAMPLE_DAYS } from '@/lib/documents/periods';
import type { TypeSampling } from '@/lib/sampling/schema';
import { RatesDialog } from './rates-dialog';

const routeNames = { accepted: 'Accepted', review: 'Routed to review' };

const counts = [
  ['waiting', 'Not counted yet'],
  ['skipped', 'Skipped'],
  ['disputed', 'Disputed'],
  ['overdue', 'Overdue'],
  ['unreadable', 'Unreadable values'],
] as const;

export function StrataTable({ types }: { types: TypeSampling[] }): ReactNode {
  const [changing, setChanging] = useState<TypeSampling | null>(null);
  const open = useApiQuery('GET /overview').data?.reviews?.sample;
  const toQueue = useCan('reviews.work') && Boolean(open) && (
    <Link href="/reviews?queue=sample" className="link">
      {open?.toLocaleString('en')} to review
    </Link>
  );

  return (
    <Card>
      <Heading aside={toQueue} className="px-4 pt-3">
        Samples by type and route
      </Heading>
      <Table label="Samples by type and route" className="tabular-nums [&_th]:bg-transparent">
        <TableHead>
          <Th className="pl-4">Type and route</Th>
          <Th className="text-right">Documents</Th>
          <Th>Chance of a draw</Th>
          <Th>Done of drawn</Th>
          {counts.map(([name, heading]) => (
            <Th key={name} className="text-right last:pr-4">
              {heading}
            </Th>
          ))}
        </TableHead>
        {types.map((type) => (
          <tbody key={type.documentType} className="not-first-of-type:border-t">
            <TypeRow type={type} onChange={() => setChanging(type)} />
            {type.strata.map((stratum) => (
              <StratumRow key={stratum.route} stratum={stratum} settings={type.settings} />
            ))}
          </tbody>
        ))}
      </Table>
      <CardFooter className="meta">
        The queue hands samples out in random order, and a label counts once the queue has reached
        it. After {SAMPLE_DAYS} days unreviewed, a sample is overdue. Skipped, disputed, overdue and
        unreadable values are unknown, and widen the intervals.
      </CardFooter>
      {changing && <RatesDialog type={changing} onClose={() => setChanging(null)} />}
    </Card>
  );
}

function TypeRow({ type, onChange }: { type: TypeSampling; onChange: () => void }): ReactNode {
  const { documentType, documents, settings } = type;
  const canChange = useCan('sampling.set');
  return (
    <tr className="h-10 bg-subtle *:align-middle">
      <th scope="rowgroup" className="max-w-80 pr-3 pl-4 text-left">
        <code className="font-semibold">
          <WrappingName name={documentType} />
        </code>
      </th>
      <Td className="text-right font-medium">{documents.toLocaleString('en')}</Td>
      <Td colSpan={2 + counts.length} className="pr-4">
        <div className="flex items-center justify-between gap-3">
          <span className="meta">
            Floor of {count(settings.floor, 'document')} · {percentage(settings.secondShare)} of
            samples reviewed twice
          </span>
          {canChange && (
            <Button aria-label={`Change rates of ${documentType}`} onClick={onChange}>
              Change rates
            </Button>
          )}
        </div>
      </Td>
    </tr>
  );
}

interface StratumRowProps {
  stratum: TypeSampling['strata'][number];
  settings: TypeSampling['settings'];
}

function StratumRow({ stratum, settings }: StratumRowProps): ReactNode {
  const { route, documents, rate, drawn, reviewed } = stratum;
  const base = route === 'accepted' ? settings.acceptedRate : settings.reviewRate;
  return (
    <tr className="h-8 border-t whitespace-nowrap *:align-middle">
      <th scope="row" className="pr-3 pl-7 text-left font-normal">
        {routeNames[route]}
      </th>
      <Td className="text-right text-ink-2">{documents.toLocaleString('en')}</Td>
      <Td>
        {percentage(rate)}
        {rate > base && <span className="meta"> by the floor, falling to {percentage(base)}</span>}
      </Td>
      <Td>
        {drawn === 0 ? (
          <span className="meta">None drawn</span>
        ) : (
          <span className="flex items-center gap-3">
            <Meter value={reviewed / drawn} label="Done" className="w-20" />
            {reviewed.toLocaleString('en')} of {drawn.toLocaleString('en')}
          </span>
        )}
      </Td>
      {counts.map(([name]) => (
        <Td
          key={name}
          className={cn(
            'text-right last:pr-4',
            stratum[name] === 0 && 'text-ink-3',
            name === 'overdue' && stratum.overdue > 0 && 'font-medium text-danger',
          )}
        >
          {stratum[name].toLocaleString('en')}
        </Td>
      ))}
    </tr>
  );
}

import { Check } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { Meter } from '@/components/ui/meter';
import { State } from '@/components/ui/state';
import { Table, TableHead, Td, Th } from '@/components/ui/table';
import type { Stratum, TypeReport } from '@/lib/accuracy/schema';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { count, humanize } from '@/lib/core/words';

/** As many as fit beside the headline. */
const MOST_ROWS = 7;

const cells =
  'whitespace-nowrap tabular-nums [&_td]:align-middle [&_th]:bg-transparent [&_tr]:border-0 [&_tr>*]:pr-0 [&_tr>*]:pl-2 [&_tr>:first-child]:pl-4 [&_tr>:last-child]:pr-4';

const setbacks = ['overdue', 'skipped', 'disputed', 'waiting', 'unreadable'] as const;

export function SampleProgress({ types }: { types: TypeReport[] }): ReactNode {
  const open = useApiQuery('GET /overview').data?.reviews?.sample;
  const toQueue = useCan('reviews.work') && Boolean(open) && (
    <Link href="/reviews?queue=sample" className="link">
      {open?.toLocaleString('en')} to review
    </Link>
  );
  const strata = types
    .flatMap(({ documentType, strata }) => strata.map((each) => ({ documentType, ...each })))
    .sort((one, other) => other.overdue - one.overdue || left(other) - left(one));
  const totals = setbacks.flatMap((name) => {
    const total = strata.reduce((sum, stratum) => sum + stratum[name], 0);
    return total > 0 ? `${total.toLocaleString('en')} ${name}` : [];
  });

  return (
    <Card aria-label="Sampling" className="flex flex-col">
      <Heading aside={toQueue} className="px-4 pt-3">
        Sampling
      </Heading>
      <Table label="Samples" className={cells}>
        <TableHead>
          <Th>Type</Th>
          <Th>Route</Th>
          <Th colSpan={2} className="text-right">
            Reviewed
          </Th>
        </TableHead>
        <tbody>
          {strata.slice(0, MOST_ROWS).map((stratum) => (
            <tr key={`${stratum.route} ${stratum.documentType}`}>
              <TypeCell name={stratum.documentType} />
              <Td className="text-ink-2">{humanize(stratum.route)}</Td>
              <Progress stratum={stratum} />
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="meta mt-auto flex flex-wrap justify-between gap-x-2 border-t px-4 py-2">
        {totals.join(', ')}
        <Link href="/accuracy/sampling" prefetch={false} className="link">
          {strata.length > MOST_ROWS ? `All ${strata.length} strata` : 'Rates and planner'}
        </Link>
      </p>
    </Card>
  );
}

function left({ drawn, reviewed }: Stratum): number {
  return drawn - reviewed;
}

function Progress({ stratum: { drawn, reviewed, overdue } }: { stratum: Stratum }): ReactNode {
  return (
    <>
      <Td>
        {drawn > 0 && reviewed === drawn ? (
          <State tone="ok" icon={Check}>
            Done
          </State>
        ) : (
          <Meter value={reviewed / (drawn || 1)} label="Reviewed" className="w-12" />
        )}
      </Td>
      <Td className="text-right">
        {reviewed.toLocaleString('en')}{' '}
        <span className="text-ink-3">of {drawn.toLocaleString('en')}</span>
        {overdue > 0 && (
          <span className="block text-xs text-danger">{overdue.toLocaleString('en')} overdue</span>
        )}
      </Td>
    </>
  );
}

export function ValidationSets({ types }: { types: TypeReport[] }): ReactNode {
  return (
    <Card aria-label="Validation sets" className="flex flex-col">
      <Heading className="px-4 pt-3">Validation sets</Heading>
      <Table label="Validation sets" className={cells}>
        <TableHead>
          <Th>Type</Th>
          <Th className="text-right">Documents</Th>
          <Th className="text-right">Labels</Th>
        </TableHead>
        <tbody>
          {types.slice(0, MOST_ROWS).map(({ documentType, documents, accuracy }) => (
            <tr key={documentType}>
              <TypeCell name={documentType} />
              <Td className="text-right text-ink-2">{documents.toLocaleString('en')}</Td>
              <Td className="text-right text-ink-2">{accuracy.labels.toLocaleString('en')}</Td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="meta mt-auto border-t px-4 py-2">
        {types.length > MOST_ROWS && `And ${count(types.length - MOST_ROWS, 'other type')}. `}
        Never pooled with production, whose documents may differ.
      </p>
    </Card>
  );
}

function TypeCell({ name }: { name: string }): ReactNode {
  return (
    <Td title={name} className="w-full max-w-0 truncate">
      <code>{name}</code>
    </Td>
  );
}

import Link from 'next/link';
import type { ReactNode } from 'react';
import { Card, CardFooter } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Heading } from '@/components/ui/heading';
import { Meter } from '@/components/ui/meter';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import type { TypeReport } from '@/lib/accuracy/schema';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { SAMPLE_DAYS } from '@/lib/documents/periods';

const cells = '[&_td]:px-4 [&_th]:bg-transparent [&_th]:px-4 whitespace-nowrap tabular-nums';

export function SampleProgress({ types }: { types: TypeReport[] }): ReactNode {
  const open = useApiQuery('GET /overview').data?.reviews?.sample;
  const link = useCan('reviews.work') && Boolean(open) && (
    <Link href="/reviews?queue=sample" className="link">
      {open?.toLocaleString('en')} to review
    </Link>
  );

  return (
    <Card className="grid grid-cols-1 grid-rows-[auto_1fr_auto]">
      <Heading aside={link} className="px-4 pt-3">
        Samples
      </Heading>
      <Table label="Samples" className={cells}>
        <TableHead>
          <Th>Type</Th>
          <Th>Reviewed</Th>
          <Th className="text-right">Not counted yet</Th>
          <Th className="text-right">Overdue</Th>
          <Th className="text-right">Unreadable values</Th>
        </TableHead>
        <tbody>
          {types.map((type) => (
            <Progress key={type.documentType} type={type} />
          ))}
        </tbody>
      </Table>
      <CardFooter className="meta">
        Samples count once the sample queue reaches them. After {SAMPLE_DAYS} days unreviewed, they
        are overdue.
      </CardFooter>
    </Card>
  );
}

function Progress({ type: { documentType, samples } }: { type: TypeReport }): ReactNode {
  if (!samples) return null;

  const { drawn, reviewed, waiting, overdue, unreadable } = samples;
  return (
    <Tr>
      <Td>
        <code>{documentType}</code>
      </Td>
      <Td>
        <span className="flex items-center gap-3">
          <Meter value={reviewed / (drawn || 1)} label="Reviewed" className="w-20" />
          {reviewed.toLocaleString('en')} of {drawn.toLocaleString('en')}
        </span>
      </Td>
      <Count value={waiting} />
      <Count value={overdue} className={cn(overdue > 0 && 'font-medium text-danger')} />
      <Count value={unreadable} />
    </Tr>
  );
}

export function ValidationSets({ types }: { types: TypeReport[] }): ReactNode {
  return (
    <Card>
      <Heading className="px-4 pt-3">Validation sets</Heading>
      <Table label="Validation sets" className={cells}>
        <TableHead>
          <Th>Type</Th>
          <Th className="text-right">Documents</Th>
          <Th className="text-right">Segments</Th>
          <Th className="text-right">Labels</Th>
        </TableHead>
        <tbody>
          {types.map(({ documentType, documents, fields, accuracy }) => (
            <Tr key={documentType}>
              <Td>
                <code>{documentType}</code>
              </Td>
              <Count value={documents} />
              <Count value={fields.length} />
              <Count value={accuracy.labels} />
            </Tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

function Count({ value, className }: { value: number; className?: string }): ReactNode {
  return <Td className={cn('text-right text-ink-2', className)}>{value.toLocaleString('en')}</Td>;
}

import type { ReactNode } from 'react';
import { DocumentLink } from '@/components/documents/document-link';
import { Badge } from '@/components/ui/badge';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { Value } from '@/components/ui/value';
import { WrappingName } from '@/components/ui/wrapping-name';
import type { WrongValue } from '@/lib/accuracy/detail-schema';
import type { Basis } from '@/lib/accuracy/schema';
import { humanize } from '@/lib/core/words';

export function ErrorTable({ errors, basis }: { errors: WrongValue[]; basis: Basis }): ReactNode {
  return (
    <Table label="Wrong values" className="min-w-240 table-fixed">
      <TableHead>
        <Th className="w-1/6 pl-4">Document</Th>
        <Th className="w-1/6">Type and field</Th>
        <Th className="w-22">Kind</Th>
        <Th>The machine read</Th>
        <Th>The right value</Th>
        <Th className="w-24 text-right">Confidence</Th>
        <Th className="w-26">{basis === 'production' ? 'Route' : 'Would be'}</Th>
        <Th className="w-40 pr-4 text-right">Arrived</Th>
      </TableHead>
      <tbody>
        {errors.map((error, index) => (
          <Tr key={index}>
            <th scope="row" className="truncate py-1.25 pr-3 pl-4 text-left align-top font-normal">
              <DocumentLink document={error} />
            </th>
            <Td className="wrap-anywhere">
              <code>
                <span className="text-ink-3">{error.documentType} / </span>
                <WrappingName name={error.name} />
              </code>
            </Td>
            <Td>{humanize(error.kind)}</Td>
            <Td>
              <Reading value={error.value} />
            </Td>
            <Td>
              <Reading value={error.truth} />
            </Td>
            <Td className="text-right text-ink-2 tabular-nums">
              {error.confidence === null ? (
                <span className="meta">None</span>
              ) : (
                printConfidence(error.confidence)
              )}
            </Td>
            <Td className="text-ink-2">
              {error.accepted ? <Badge tone="danger">Accepted</Badge> : 'Reviewed'}
            </Td>
            <Td className="pr-4 text-right text-ink-2">
              <Time value={error.receivedAt} format="dateTime" />
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}

export function Reading({ value }: { value: string | null }): ReactNode {
  return value === null ? <span className="meta">nothing</span> : <Value value={value} />;
}

/** Cut and not rounded, so that 0.8996 does not seem to pass a threshold of 0.9. */
const printConfidence = new Intl.NumberFormat('en', {
  minimumFractionDigits: 3,
  roundingMode: 'trunc',
}).format;

import Link from 'next/link';
import type { ReactNode } from 'react';
import { Scope } from '@/components/records/scope';
import { SourceLink } from '@/components/records/source-link';
import { cn } from '@/components/ui/cn';
import { State } from '@/components/ui/state';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import type { Finding } from '@/lib/gate/schema';
import { resultLooks } from './results';

interface Props {
  action: string;
  findings: Finding[];
  className?: string;
}

/** What the gate finds, by source and scope. */
export function Checklist({ action, findings, className }: Props): ReactNode {
  return (
    <Table
      label={`Checklist for ${action}`}
      className={cn('max-md:[&_tr>*]:px-1.5 md:[&_tr>:first-child]:pl-4', className)}
    >
      <TableHead>
        <Th>Source</Th>
        <Th>Scope</Th>
        <Th>Reason</Th>
        <Th>Result</Th>
      </TableHead>
      <tbody>
        {findings.map(({ source, scope, detail, result, conflict }, index) => (
          <Tr key={index} blocking={result === 'deny'}>
            <Td>
              {source ? <SourceLink source={source} /> : <span className="meta">The gate</span>}
            </Td>
            <Td>
              <Scope scope={scope} />
            </Td>
            <Td
              className={cn(
                'min-w-28 wrap-anywhere',
                result === 'allow' ? 'text-ink-2' : 'font-medium',
              )}
            >
              {conflict ? (
                <Link href={`/conflicts/${conflict}`} prefetch={false} className="link">
                  {detail}
                </Link>
              ) : (
                detail
              )}
            </Td>
            <Td>
              <State {...resultLooks[result]} />
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}

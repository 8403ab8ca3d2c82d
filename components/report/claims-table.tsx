import type { ReactNode } from 'react';
import { Excerpt } from '@/components/evidence/excerpt';
import { GradeMark } from '@/components/evidence/grade';
import { bySource } from '@/components/evidence/source-aspects';
import { SourceName } from '@/components/evidence/source-name';
import { Card } from '@/components/ui/card';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import type { Claim } from '@/lib/evidence/claim-schema';
import { printDates, printPeriod, printValue } from '@/lib/evidence/words';

interface Props {
  label: string;
  claims: Claim[];
  /** The name of the first column, and what it shows for a claim. */
  lead: string;
  leadOf: (claim: Claim) => ReactNode;
}

/** A row for each source of each claim. */
export function ClaimsTable({ label, claims, lead, leadOf }: Props): ReactNode {
  return (
    <Card>
      <Table label={label} className="table-fixed not-print:min-w-170">
        <TableHead>
          <Th className="w-1/6">{lead}</Th>
          <Th className="w-1/7">Value</Th>
          <Th>Wording</Th>
          <Th className="w-1/4">Source</Th>
          <Th className="w-27">Grade</Th>
        </TableHead>
        <tbody>
          {bySource(claims).map(({ claim, source }) => (
            <Tr key={source.id} className="break-inside-avoid">
              <Td>{leadOf(claim)}</Td>
              <Td>
                {source.value !== null && (
                  <b className="block tabular-nums">{printValue(source)}</b>
                )}{' '}
                <span className="meta">{printPeriod(claim)}</span>
              </Td>
              <Td>
                <p dir="auto">{source.statement}</p>
                {source.excerpt && <Excerpt source={source} />}
              </Td>
              <Td>
                <SourceName source={source} />
                <p className="meta first-letter:uppercase">{printDates(source)}</p>
                <p className="meta">{source.method}</p>
              </Td>
              <Td>
                <GradeMark grade={source.grade} />
                <p className="meta">{source.author.name}</p>
              </Td>
            </Tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

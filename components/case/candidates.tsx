'use client';

import { CircleHelp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Heading } from '@/components/ui/heading';
import { Note } from '@/components/ui/note';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Value } from '@/components/ui/value';
import { Voice } from '@/components/ui/voice';
import { compareCandidates, type Identifier } from '@/lib/cases/candidates';
import { useCan } from '@/lib/client/me';
import type { JsonObject } from '@/lib/core/json';
import { count, humanize, listEither } from '@/lib/core/words';
import { ChooseCustomerDialog, type Match } from './choose-customer-dialog';
import { SmallButton } from './small-button';
import { useCase } from './use-case';

/** The customers who match, side by side. Only a person’s word picks one. */
export function Candidates({ caseKey }: { caseKey: string }): ReactNode {
  const candidates = useCase(caseKey).data?.candidates ?? [];
  const [match, setMatch] = useState<Match | null>(null);
  return (
    <>
      {candidates.length > 0 && (
        <Matches candidates={candidates} onChoose={(index) => setMatch({ candidates, index })} />
      )}
      {match && (
        <ChooseCustomerDialog caseKey={caseKey} match={match} onClose={() => setMatch(null)} />
      )}
    </>
  );
}

interface MatchesProps {
  candidates: JsonObject[];
  onChoose: (index: number) => void;
}

function Matches({ candidates, onChoose }: MatchesProps): ReactNode {
  const canChoose = useCan('escalations.work');
  const identifiers = compareCandidates(candidates);
  const title = count(candidates.length, 'customer matches', 'customers match');
  return (
    <section aria-label="Matching customers">
      <Heading aside={<Voice of="agent">Agent’s report</Voice>}>{title}</Heading>
      <Card>
        <Note tone="warn" icon={CircleHelp} className="rounded-none px-3 text-sm [&>svg]:mt-0.75">
          <b>None is chosen.</b> Ask for another identifier{suggestion(identifiers)}. Do not read
          these out.
        </Note>
        <Table label={title}>
          <TableHead>
            <Th>Identifier</Th>
            {candidates.map((_, index) => (
              <Th key={index} className="whitespace-nowrap">
                Match {index + 1}
              </Th>
            ))}
          </TableHead>
          <tbody>
            {identifiers.map((identifier) => (
              <IdentifierRow key={identifier.name} {...identifier} />
            ))}
            {canChoose && (
              <Tr>
                <Td />
                {candidates.map((_, index) => (
                  <Td key={index}>
                    <SmallButton
                      variant="default"
                      aria-label={`This is the customer: match ${index + 1}`}
                      onClick={() => onChoose(index)}
                    >
                      This is the customer
                    </SmallButton>
                  </Td>
                ))}
              </Tr>
            )}
          </tbody>
        </Table>
      </Card>
    </section>
  );
}

function IdentifierRow({ name, values, tells }: Identifier): ReactNode {
  return (
    <Tr className={cn(tells === 'none' && 'text-ink-3')}>
      <th scope="row" className="px-3 py-1.25 text-left align-top font-normal md:whitespace-nowrap">
        <span className="mr-1.5">{humanize(name)}</span>
        {tells !== 'none' && (
          <Badge tone={tells === 'all' ? 'info' : 'neutral'}>
            {tells === 'all' ? 'All differ' : 'Some differ'}
          </Badge>
        )}
      </th>
      {values.map((value, index) => (
        <Td key={index} className={cn(tells === 'all' && 'font-medium')}>
          <div className="w-max max-w-64">
            {value === null ? <span className="meta">Not given</span> : <Value value={value} />}
          </div>
        </Td>
      ))}
    </Tr>
  );
}

/** A customer seldom knows the id that a system has for them. */
function suggestion(identifiers: Identifier[]): string {
  const names = identifiers
    .filter(({ name, tells }) => tells === 'all' && name !== 'id')
    .slice(0, 3)
    .map(({ name }) => humanize(name).toLowerCase());
  return names.length > 0 ? `, such as their ${listEither(names)}` : '';
}

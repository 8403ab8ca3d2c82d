import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { DocumentLink } from '@/components/documents/document-link';
import { Card } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/checkbox';
import { LoadMore } from '@/components/ui/load-more';
import { Note } from '@/components/ui/note';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { useCan } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import type { Alarm, Since, UncheckedDocument } from '@/lib/drift/schema';
import { ReadValue } from './read-value';
import { countUnchecked } from './wording';

interface Choosing {
  alarm: Alarm;
  chosen: string[];
  onChoose: (ids: string[]) => void;
}

export function UncheckedList({ since, ...choosing }: Choosing & { since: Since }): ReactNode {
  const { id, unchecked } = choosing.alarm;
  const list = useApiList('GET /drift/alarms/{id}/documents', {
    params: { id },
    query: { since, limit: 25 },
  });

  return (
    <Card className="self-start">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4 border-b px-4 py-2.5">
        <h2>Accepted, and checked by nobody</h2>
        <p className="meta first-letter:uppercase">{countUnchecked(unchecked)}</p>
      </div>
      {unchecked.samples > 0 && (
        <Note icon={Dices} className="rounded-none border-b px-4">
          Not listed: {count(unchecked.samples, 'unreviewed sample')} of that time, because routes
          stay hidden until review. A recall of all covers any that was accepted.
        </Note>
      )}
      <QueryState query={list} skeleton={<SkeletonLines className="p-4" />} noteClassName="m-2">
        {(items) =>
          items.length > 0 ? (
            <DocumentTable items={items} {...choosing} />
          ) : (
            <p className="px-4 py-3 text-ink-2">None is left from this period.</p>
          )
        }
      </QueryState>
      <LoadMore paging={list} />
    </Card>
  );
}

function DocumentTable(props: Choosing & { items: UncheckedDocument[] }): ReactNode {
  const { items, alarm, chosen, onChoose } = props;
  const canChoose = useCan('alarms.handle');
  const toggle = (id: string): void =>
    onChoose(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);

  return (
    <Table label="Accepted and unchecked" className="min-w-md">
      <TableHead>
        <Th className="pl-4">Document</Th>
        <Th>Read as</Th>
        <Th className="text-right">Confidence</Th>
        <Th className="pr-4 text-right">Arrived</Th>
      </TableHead>
      <tbody>
        {items.map(({ id, value, confidence, receivedAt }) => (
          <Tr key={id}>
            <Td className="pl-4">
              <span className="flex items-start wrap-anywhere">
                {canChoose && (
                  <Checkbox
                    label={<span className="sr-only">Choose {id}</span>}
                    checked={chosen.includes(id)}
                    onChange={() => toggle(id)}
                  />
                )}
                <DocumentLink document={{ id, extractor: alarm.extractor }} />
              </span>
            </Td>
            <Td>
              <ReadValue value={value} />
            </Td>
            <Td className="text-right tabular-nums">{confidence?.toFixed(2)}</Td>
            <Td className="pr-4 text-right whitespace-nowrap text-ink-2">
              <Time value={receivedAt} format="dateTime" />
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}

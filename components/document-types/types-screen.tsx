'use client';

import { FileCog, Plus } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { DocumentsTabs } from '@/components/documents/documents-tabs';
import { standingOf, ThresholdState } from '@/components/thresholds/threshold-state';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { LoadMore } from '@/components/ui/load-more';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { useCan } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import { groupBy } from '@/lib/core/group-by';
import { count } from '@/lib/core/words';
import type { Threshold, TypeInList } from '@/lib/documents/document-types/schema';
import { DeclareDialog } from './declare-dialog';
import { typeHref } from './type-href';

export function TypesScreen(): ReactNode {
  const types = useApiList('GET /document-types');
  const canManage = useCan('types.manage');
  const [isDeclaring, setDeclaring] = useState(false);

  return (
    <Page>
      <Bar>
        <BarTitle className="mr-4">Documents</BarTitle>
        <DocumentsTabs />
        {canManage && (
          <Button icon={Plus} shortcut="N" className="ml-auto" onClick={() => setDeclaring(true)}>
            Declare a type
          </Button>
        )}
      </Bar>
      <Body className="gap-3">
        <QueryState query={types}>
          {(items) =>
            items.length > 0 ? (
              <Card>
                <TypeTable types={items} />
                <LoadMore paging={types} />
              </Card>
            ) : (
              <EmptyState icon={FileCog} title="No document types yet">
                A type appears with its first document. Its rules and thresholds then decide which
                documents need a review.
              </EmptyState>
            )
          }
        </QueryState>
      </Body>
      {isDeclaring && <DeclareDialog onClose={() => setDeclaring(false)} />}
    </Page>
  );
}

const none = <span className="text-ink-3">None</span>;

function TypeTable({ types }: { types: TypeInList[] }): ReactNode {
  return (
    <Table label="Document types" className="min-w-180 [&_td]:h-10 [&_td]:align-middle">
      <TableHead>
        <Th className="min-w-40">Type</Th>
        <Th className="text-right">Documents</Th>
        <Th className="pl-8">Declared</Th>
        <Th>Checks</Th>
        <Th>Duplicate key</Th>
        <Th>Thresholds</Th>
      </TableHead>
      <tbody>
        {types.map(
          ({ name, documents, fields, checks, repeatKey, thresholds, suspendedThresholds }) => (
            <Tr key={name}>
              <Td className="wrap-anywhere">
                <Link href={typeHref(name)} prefetch={false} className="link">
                  <code>{name}</code>
                </Link>
              </Td>
              <Td className="text-right tabular-nums">{documents.toLocaleString('en-US')}</Td>
              <Td className="pl-8">{fields.length > 0 ? count(fields.length, 'field') : none}</Td>
              <Td>{checks.length > 0 ? count(checks.length, 'check') : none}</Td>
              <Td className="wrap-anywhere">
                {repeatKey.length > 0 ? <code>{repeatKey.join(', ')}</code> : none}
              </Td>
              <Td>
                <Standings thresholds={[...thresholds, ...suspendedThresholds]} />
              </Td>
            </Tr>
          ),
        )}
      </tbody>
    </Table>
  );
}

function Standings({ thresholds }: { thresholds: Threshold[] }): ReactNode {
  if (thresholds.length === 0) return <ThresholdState standing="none" />;
  return (
    <span className="flex flex-wrap gap-x-3">
      {groupBy(thresholds, standingOf).map((alike) => (
        <ThresholdState key={alike[0].standing} standing={standingOf(alike[0])}>
          {alike.length} {alike[0].standing}
        </ThresholdState>
      ))}
    </span>
  );
}

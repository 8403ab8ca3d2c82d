import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { LoadMore, type Paging } from '@/components/ui/load-more';
import { type QueryLike, QueryState } from '@/components/ui/query-state';
import { Table, TableHead, Th } from '@/components/ui/table';

interface Props<Item> {
  title: string;
  columns: string[];
  query: QueryLike<Item[]> & Paging;
  children: (item: Item) => ReactNode;
}

/** One kind of work on a case. Most cases have only one kind, so an empty list is left out. */
export function WorkList<Item>({ title, columns, query, children }: Props<Item>): ReactNode {
  return (
    <QueryState query={query} skeleton={null}>
      {(items) =>
        items.length > 0 && (
          <div>
            <Heading>{title}</Heading>
            <Card>
              <Table label={title} className="min-w-120">
                <TableHead>
                  {columns.map((column) => (
                    <Th key={column}>{column}</Th>
                  ))}
                </TableHead>
                <tbody>{items.map(children)}</tbody>
              </Table>
              <LoadMore paging={query} />
            </Card>
          </div>
        )
      }
    </QueryState>
  );
}

import type { ReactNode } from 'react';
import { Card } from './card';
import { Heading } from './heading';
import { LoadMore, type Paging } from './load-more';
import { type QueryLike, QueryState } from './query-state';
import { Table, TableHead, Th } from './table';

interface Props<Item> {
  title: string;
  aside?: ReactNode;
  columns: string[];
  query: QueryLike<Item[]> & Paging;
  /** What to say of an empty list. Without it, the list and its title are left out. */
  empty?: string;
  children: (item: Item) => ReactNode;
}

export function PagedTable<Item>(props: Props<Item>): ReactNode {
  const { title, aside, columns, query, empty, children } = props;
  return (
    <QueryState query={query} skeleton={empty ? undefined : null}>
      {(items) =>
        (items.length > 0 || empty) && (
          <div>
            <Heading aside={aside}>{title}</Heading>
            <Card>
              {items.length === 0 ? (
                <p className="px-4 py-3 text-ink-2">{empty}</p>
              ) : (
                <Table label={title} className="min-w-120">
                  <TableHead>
                    {columns.map((column) => (
                      <Th key={column}>{column}</Th>
                    ))}
                  </TableHead>
                  <tbody>{items.map(children)}</tbody>
                </Table>
              )}
              <LoadMore paging={query} />
            </Card>
          </div>
        )
      }
    </QueryState>
  );
}

import type { ReactNode } from 'react';
import { Button } from './button';

/** The paging part of a react-query infinite query. */
export interface Paging {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage: () => unknown;
}

export function LoadMore({
  paging,
  label = 'Load more',
}: {
  paging: Paging;
  label?: string;
}): ReactNode {
  if (!paging.hasNextPage) return null;
  return (
    <div className="flex justify-center p-3">
      <Button pending={paging.isFetchingNextPage} onClick={() => paging.fetchNextPage()}>
        {label}
      </Button>
    </div>
  );
}

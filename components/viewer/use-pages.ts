import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { QueryLike } from '@/components/ui/query-state';
import type { Mark, ViewedDocument } from './mark';
import { fileQuery, type PagePicture, pageQuery, prefetchPage } from './page-queries';

export interface Pages {
  number: number;
  /** Unknown until the file is open. */
  count: number | undefined;
  /** The last page stays until the next is drawn. */
  picture: QueryLike<PagePicture>;
  turnTo(number: number): void;
}

/** The page that the focused field is on, or the one that the reader has turned to since. */
export function usePages(document: ViewedDocument, focused: Mark | undefined): Pages {
  const client = useQueryClient();
  const [place, setPlace] = useState({ field: focused?.name, number: focused?.box?.page ?? 1 });
  if (place.field !== focused?.name) {
    setPlace({ field: focused?.name, number: focused?.box?.page ?? place.number });
  }

  const file = useQuery(fileQuery(document));
  const count = file.data?.pageCount;
  const number = Math.min(place.number, count ?? Infinity);
  const page = useQuery({
    ...pageQuery(document, number),
    enabled: count !== undefined,
    placeholderData: keepPreviousData,
  });

  const isDrawn = page.data?.number === number;
  useEffect(() => {
    if (!isDrawn) return;
    void prefetchPage(client, document, number + 1);
    if (number > 1) void prefetchPage(client, document, number - 1);
  }, [client, document, isDrawn, number]);

  return {
    number,
    count,
    picture: file.data ? page : { ...file, data: undefined },
    turnTo: (wanted) => setPlace({ ...place, number: wanted }),
  };
}

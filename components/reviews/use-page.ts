import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { apiUrl } from '@/lib/client/api';
import { MINUTE } from '@/lib/core/time';
import type { DocumentView } from '@/lib/documents/schema';
import type { Row } from './draft';
import { drawPage, type PagePicture } from './draw-page';

export interface Pages {
  query: UseQueryResult<PagePicture>;
  turnTo(number: number): void;
}

const immutable = { staleTime: Infinity, gcTime: MINUTE, retry: false };

/** The page that the focused field is on, or the one that the reviewer has turned to since. */
export function usePage({ id, file }: DocumentView, focused: Row | undefined): Pages {
  const client = useQueryClient();
  const [place, setPlace] = useState({ field: focused?.name, number: focused?.box?.page ?? 1 });
  if (place.field !== focused?.name) {
    setPlace({ field: focused?.name, number: focused?.box?.page ?? place.number });
  }

  const query = useQuery({
    ...immutable,
    queryKey: ['page', file?.digest, place.number],
    enabled: file !== null,
    async queryFn() {
      const queryKey = ['file', file?.digest];
      const blob = await client.fetchQuery({ ...immutable, queryKey, queryFn: () => download(id) });
      return drawPage(blob, place.number).catch((cause: unknown) => {
        const message = 'This file cannot be shown. It may be damaged or need a password.';
        throw new Error(`${message} Ask its sender for another.`, { cause });
      });
    },
  });
  return { query, turnTo: (number) => setPlace({ ...place, number }) };
}

async function download(id: string): Promise<Blob> {
  const url = apiUrl('GET /documents/{id}/file', { params: { id } });
  const response = await fetch(url).catch(() => null);
  if (response?.ok) return response.blob();
  throw new Error('The page could not be loaded. Check your connection and try again.');
}

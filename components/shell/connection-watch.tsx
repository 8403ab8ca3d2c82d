'use client';

import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DeskIsStale, StaleNote } from '@/components/ui/stale-note';
import { API_KEY, useApiQuery } from '@/lib/client/use-api';

/** Says once, above the page, that the server is away. Every page reads the counts, so they tell. */
export function ConnectionWatch({ children }: { children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const counts = useApiQuery('GET /overview');
  const isStale = counts.isRefetchError && counts.error.isPassing;

  return (
    <DeskIsStale value={isStale}>
      {isStale && (
        <StaleNote
          error={counts.error}
          since={counts.dataUpdatedAt}
          onRetry={() => void client.invalidateQueries({ queryKey: [API_KEY] })}
          className="flex-none rounded-none border-b px-4"
        />
      )}
      {children}
    </DeskIsStale>
  );
}

'use client';

import { useMutation, useQueryClient } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { announce } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { API_KEY } from '@/lib/client/use-api';

interface Props {
  source: string;
  caseKey: string;
  scope: string | null;
}

/** Reading a fetched record calls its source, so it is done on request and never by a query. */
export function FetchButton({ source, caseKey, scope }: Props): ReactNode {
  const client = useQueryClient();
  const fetching = useMutation({
    mutationFn: () =>
      api('GET /sources/{key}/records/{case}', {
        params: { key: source, case: caseKey },
        query: { scope: scope ?? undefined },
      }),
    onSuccess({ usable, record, advice }) {
      if (usable && record) announce(`${source} answered with version ${record.version}.`);
      else announce(advice, 'danger');
      return client.invalidateQueries({ queryKey: [API_KEY] });
    },
    onError: (error) => announce(error.message, 'danger'),
    networkMode: 'always',
  });

  return (
    <Button
      icon={RefreshCw}
      shortcut="F"
      pending={fetching.isPending}
      onClick={() => fetching.mutate()}
    >
      Fetch again
    </Button>
  );
}

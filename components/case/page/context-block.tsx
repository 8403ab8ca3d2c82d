'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { CommandBlock } from '@/components/ui/command-block';
import { Disclosure } from '@/components/ui/disclosure';
import { Heading } from '@/components/ui/heading';
import { QueryState } from '@/components/ui/query-state';
import { apiUrl } from '@/lib/client/api';
import { ApiError } from '@/lib/client/api-error';
import { useCan } from '@/lib/client/me';
import { API_KEY } from '@/lib/client/use-api';

export function ContextBlock({ caseKey }: { caseKey: string }): ReactNode {
  const isWhole = useCan('escalations.read');
  return (
    <section aria-label="Context block">
      <Heading aside={!isWhole && 'Without proposals, which your roles do not read'}>
        Context block
      </Heading>
      <Disclosure summary="What the agent is given for its prompt">
        <Text url={apiUrl('GET /cases/{key}/context', { params: { key: caseKey } })} />
      </Disclosure>
    </section>
  );
}

function Text({ url }: { url: string }): ReactNode {
  const query = useQuery({
    queryKey: [API_KEY, url],
    async queryFn({ signal }) {
      const response = await fetch(url, { signal }).catch(() => null);
      if (!response?.ok) throw new ApiError((await response?.json().catch(() => null)) ?? null);
      return response.text();
    },
    retry: false,
  });

  return (
    <QueryState query={query}>
      {(text) => (
        <CommandBlock
          command={text}
          label="context block"
          className="border-0 bg-transparent p-0"
        />
      )}
    </QueryState>
  );
}

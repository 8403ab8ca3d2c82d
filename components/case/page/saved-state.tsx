'use client';

import type { ReactNode } from 'react';
import { Disclosure } from '@/components/ui/disclosure';
import { PagedTable } from '@/components/ui/paged-table';
import { QueryState } from '@/components/ui/query-state';
import { Td, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { Voice } from '@/components/ui/voice';
import type { Checkpoint, CheckpointKind } from '@/lib/checkpoints/schema';
import { useApiList, useApiQuery } from '@/lib/client/use-api';
import { Nested } from '../readable';

const kinds: Record<CheckpointKind, string> = {
  scratchpad: 'Scratchpad',
  checkpoint: 'Checkpoint',
  summary: 'Phase summary',
  memory: 'Memory',
  tool_run: 'Tool run',
};

export function SavedState({ caseKey }: { caseKey: string }): ReactNode {
  const query = useApiList('GET /cases/{key}/checkpoints', {
    params: { key: caseKey },
    query: { omit: 'content' },
  });
  return (
    <PagedTable
      title="What the agents have saved"
      aside={<Voice of="agent">Agents’ own notes</Voice>}
      columns={['Agent', 'Kind', 'Entry', 'Saved']}
      query={query}
    >
      {(saved) => (
        <Tr key={saved.id}>
          <Td className="py-2 font-medium wrap-anywhere">{saved.agent}</Td>
          <Td className="py-2 whitespace-nowrap text-ink-2">{kinds[saved.kind]}</Td>
          <Td className="w-1/2 wrap-anywhere">
            <Disclosure summary={saved.name}>
              <Content caseKey={caseKey} saved={saved} />
            </Disclosure>
          </Td>
          <Td className="py-2 whitespace-nowrap text-ink-2">
            <Time value={saved.savedAt} />
          </Td>
        </Tr>
      )}
    </PagedTable>
  );
}

/** Read only once it is opened, because it may be large. */
function Content({
  caseKey,
  saved: { agent, kind, name },
}: {
  caseKey: string;
  saved: Checkpoint;
}): ReactNode {
  const query = useApiQuery('GET /cases/{key}/checkpoints', {
    params: { key: caseKey },
    query: { agent, kind, name },
  });
  return (
    <QueryState query={query}>
      {({ items }) => <Nested value={items[0]?.content ?? null} />}
    </QueryState>
  );
}

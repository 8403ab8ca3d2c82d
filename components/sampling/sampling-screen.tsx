'use client';

import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccuracyFrame } from '@/components/accuracy/accuracy-frame';
import { AgreementCard } from '@/components/agreement/agreement-card';
import { FirstImport } from '@/components/overview/first-step';
import { EmptyState } from '@/components/ui/empty-state';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import { useApiList } from '@/lib/client/use-api';
import { WINDOW_DAYS } from '@/lib/documents/periods';
import { Planner } from './planner';
import { StrataTable } from './strata-table';

const skeleton = (
  <>
    <Skeleton className="h-64 rounded-lg" />
    <Skeleton className="h-64 rounded-lg" />
  </>
);

export function SamplingScreen(): ReactNode {
  const query = useApiList('GET /sampling');
  const aside = <span className="meta">Arrivals of the last {WINDOW_DAYS} days</span>;

  return (
    <AccuracyFrame current="sampling" aside={aside}>
      <QueryState query={query} skeleton={skeleton}>
        {(types) =>
          types.length === 0 ? (
            <EmptyState
              icon={Dices}
              title="Nothing to sample yet"
              action={<FirstImport className="max-w-2xl" />}
            >
              A random share of each type’s documents is reviewed, accepted ones too. Only those
              reviews feed the figures.
            </EmptyState>
          ) : (
            <>
              <StrataTable types={types} />
              <LoadMore paging={query} />
              <Planner types={types} />
              <AgreementCard />
            </>
          )
        }
      </QueryState>
    </AccuracyFrame>
  );
}

'use client';

import { BookDashed } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Card } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/checkbox';
import { EmptyState } from '@/components/ui/empty-state';
import { LoadMore } from '@/components/ui/load-more';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Tabs } from '@/components/ui/tabs';
import { useDebounced } from '@/components/ui/use-debounced';
import { useCan } from '@/lib/client/me';
import { useApiList, useApiQuery } from '@/lib/client/use-api';
import { CoverButton, UncoverButton } from './coverage-buttons';
import { GapFilters } from './gap-filters';
import { GapItem } from './gap-item';
import { gapsHref, useGapFilters } from './use-gap-filters';

export function GapsScreen(): ReactNode {
  const [filters] = useGapFilters();
  const { covered, tag, q } = filters;
  const words = useDebounced(q.trim() || undefined);
  const query = { covered: String(covered), tag: tag ?? undefined, q: words };
  const list = useApiList('GET /policy-gaps', { query }, { keepPrevious: true });
  const { data: counts } = useApiQuery('GET /policy-gaps/counts');
  const canCover = useCan('gaps.cover');

  const [ticked, setTicked] = useState<string[]>([]);
  const listed = list.data?.map(({ id }) => id) ?? [];
  // What a filter has hidden is never acted on.
  const chosen = listed.filter((id) => ticked.includes(id));
  const isAllChosen = chosen.length === listed.length;
  const choiceOf = (id: string) => ({
    isChosen: chosen.includes(id),
    onToggle: () =>
      setTicked(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]),
  });
  const Action = covered ? UncoverButton : CoverButton;
  const tabs = [false, true].map((isCovered) => ({
    label: isCovered ? 'Covered' : 'Not covered',
    href: gapsHref({ ...filters, covered: isCovered }),
    current: isCovered === covered,
    count: isCovered ? counts?.covered : counts?.uncovered,
  }));

  return (
    <Page>
      <Bar>
        <BarTitle className="mr-4">Policy gaps</BarTitle>
        <Tabs label="Coverage" tabs={tabs} className="mr-auto" />
        {canCover && <Action ids={chosen} onDone={() => setTicked([])} />}
      </Bar>
      <Body className="gap-3">
        <p className="text-ink-2">
          Where an agent found no policy, and what a supervisor answered. An owner writes the
          policy, and marks the gap as covered.
        </p>
        <GapFilters tags={counts?.tags ?? []} />
        <QueryState query={list}>
          {(gaps) =>
            gaps.length === 0 ? (
              <NoGaps />
            ) : (
              <Card>
                {canCover && (
                  <Checkbox
                    label={chosen.length > 0 ? `${chosen.length} chosen` : 'Choose all'}
                    className="border-b bg-subtle px-4 py-1.5 text-ink-2"
                    checked={isAllChosen}
                    onChange={() => setTicked(isAllChosen ? [] : listed)}
                  />
                )}
                <ul aria-label="Gaps" className="divide-y">
                  {gaps.map((gap) => (
                    <GapItem
                      key={gap.id}
                      gap={gap}
                      choice={canCover ? choiceOf(gap.id) : undefined}
                    />
                  ))}
                </ul>
                <LoadMore paging={list} />
              </Card>
            )
          }
        </QueryState>
      </Body>
    </Page>
  );
}

function NoGaps(): ReactNode {
  const [{ covered, tag, q }] = useGapFilters();
  if (tag || q) return <EmptyState title="No gap matches">Try other words or tags.</EmptyState>;

  return (
    <EmptyState icon={BookDashed} title={covered ? 'No gap is covered yet' : 'No gap needs policy'}>
      An escalation with the trigger <code>policy_gap</code> is listed here, with its answer.
    </EmptyState>
  );
}

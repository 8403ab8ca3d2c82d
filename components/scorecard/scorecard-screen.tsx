'use client';

import { RotateCw } from 'lucide-react';
import { parseAsNumberLiteral, useQueryState } from 'nuqs';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Tabs } from '@/components/ui/tabs';
import { Time } from '@/components/ui/time';
import { useApiQuery } from '@/lib/client/use-api';
import { DAY, later } from '@/lib/core/time';
import { CostFigures, EscalationFigures, GateFigures, TriggerTable } from './sections';

const periods = [1, 7, 30, 90] as const;

export function ScorecardScreen(): ReactNode {
  const [days] = useQueryState('days', parseAsNumberLiteral(periods).withDefault(30));
  const [asOf, setAsOf] = useState(() => new Date());
  const from = later(asOf, -days * DAY).toISOString();
  const query = useApiQuery(
    'GET /scorecard',
    { query: { from } },
    { refresh: 'never', keepPrevious: true },
  );
  const tabs = periods.map((each) => ({
    label: each === 1 ? '24 hours' : `${each} days`,
    href: `/scorecard?days=${each}`,
    current: each === days,
  }));

  return (
    <Page>
      <Bar>
        <BarTitle className="mr-4">Scorecard</BarTitle>
        <Tabs label="Period" tabs={tabs} className="mr-auto" />
        {query.data && (
          <span className="meta">
            As of <Time value={query.data.to} format="dateTime" />
          </span>
        )}
        <Button
          icon={RotateCw}
          shortcut="R"
          pending={query.isFetching}
          onClick={() => setAsOf(new Date())}
        >
          Count again
        </Button>
      </Bar>
      <Body className="*:max-w-5xl">
        <QueryState query={query}>
          {(card) => (
            <>
              <EscalationFigures {...card} />
              <TriggerTable {...card} />
              <GateFigures {...card} />
              <CostFigures {...card} />
            </>
          )}
        </QueryState>
      </Body>
    </Page>
  );
}

'use client';

import { parseAsStringLiteral, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { resultLooks } from '@/components/holds/results';
import { GateFilters, isFiltered, useGateFilter } from '@/components/operations/gate-filters';
import { OperationsFrame } from '@/components/operations/operations-frame';
import { ChoiceField } from '@/components/ui/choice-field';
import { gateResult } from '@/lib/gate/schema';
import { DecisionTable } from './decision-table';

const results = gateResult.options;

export function DecisionsScreen(): ReactNode {
  const [answer, setAnswer] = useQueryState('answer', parseAsStringLiteral(results));
  const filter = { ...useGateFilter(), decision: answer ?? undefined };

  return (
    <OperationsFrame>
      <GateFilters>
        <ChoiceField
          label="Answer"
          options={[
            ['', 'Any'],
            ...results.map((result) => [result, resultLooks[result].children] as const),
          ]}
          value={answer ?? ''}
          onChange={(chosen) => setAnswer(chosen || null)}
        />
      </GateFilters>
      <DecisionTable
        title="Decisions"
        aside="Each keeps its inputs, and can be replayed"
        filter={filter}
        empty={isFiltered(filter) ? 'No decision matches.' : 'Nobody has asked the gate yet.'}
      />
    </OperationsFrame>
  );
}

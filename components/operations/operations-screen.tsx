'use client';

import { parseAsStringLiteral, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { DecisionTable } from '@/components/decisions/decision-table';
import { ChoiceField } from '@/components/ui/choice-field';
import { GateFilters, isFiltered, useGateFilter } from './gate-filters';
import { ApprovalTable, OperationTable } from './operation-tables';
import { OperationsFrame } from './operations-frame';

const names = ['any', 'approved', 'authorized', 'confirmed', 'held'] as const;

const states: Record<(typeof names)[number], { label: string; meaning: string }> = {
  any: { label: 'Any', meaning: 'Only a confirmed operation is complete' },
  approved: { label: 'Approved', meaning: 'A person agreed; the gate has yet to allow it' },
  authorized: { label: 'Authorised', meaning: 'The gate allowed it; no readback has come' },
  confirmed: { label: 'Confirmed', meaning: 'The target shows the effect' },
  held: { label: 'On hold', meaning: 'Unconfirmed, mismatched or never authorised' },
};

const NONE_YET = 'None yet. An operation starts when an executor asks the gate, and is allowed.';

export function OperationsScreen(): ReactNode {
  const [state, setState] = useQueryState('state', parseAsStringLiteral(names).withDefault('any'));
  const filter = useGateFilter();
  const empty = state === 'any' && !isFiltered(filter) ? NONE_YET : 'No operation matches.';
  const status = state === 'authorized' || state === 'confirmed' ? state : undefined;

  return (
    <OperationsFrame>
      <GateFilters>
        <ChoiceField
          label="State"
          options={names.map((name) => [name, states[name].label] as const)}
          value={state}
          onChange={setState}
        />
      </GateFilters>
      {(state === 'any' || state === 'approved') && (
        <ApprovalTable
          filter={filter}
          aside={states.approved.meaning}
          empty={state === 'approved' ? empty : undefined}
        />
      )}
      {state !== 'approved' && (
        <OperationTable
          filter={{ ...filter, status, held: state === 'held' ? 'true' : undefined }}
          aside={states[state].meaning}
          empty={empty}
        />
      )}
      {/* One that was stopped is no operation yet, but people look for it here. */}
      {isFiltered(filter) && <DecisionTable title="Each time the gate was asked" filter={filter} />}
    </OperationsFrame>
  );
}

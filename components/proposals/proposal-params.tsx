import type { ReactNode } from 'react';
import { ParamCheck } from '@/components/case/values/summary-check';
import { Properties, Property } from '@/components/ui/properties';
import { Value } from '@/components/ui/value';
import { humanize } from '@/lib/core/words';
import type { Proposal } from '@/lib/escalations/proposal-schema';
import { stakesOf } from '@/lib/escalations/stakes';

/** Every parameter, exactly as the agent will get it. */
export function ProposalParams({ proposal }: { proposal: Proposal }): ReactNode {
  const { action, operationId, params } = proposal;
  const { amount, currency, ...others } = params;
  const hasStakes = stakesOf(params) !== null;

  return (
    <Properties>
      <Property label="Proposed action">
        <code>{action}</code>
      </Property>
      {hasStakes && amount !== undefined && (
        <Property label="Amount">
          <Value value={amount} /> <code>{String(currency)}</code>
          <ParamCheck proposal={proposal} name="amount" />
        </Property>
      )}
      {Object.entries(hasStakes ? others : params).map(([name, value]) => (
        <Property key={name} label={humanize(name)}>
          <Value value={value} />
          <ParamCheck proposal={proposal} name={name} />
        </Property>
      ))}
      {operationId && (
        <Property label="Operation">
          <code>{operationId}</code>
        </Property>
      )}
    </Properties>
  );
}

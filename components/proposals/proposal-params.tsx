import type { ReactNode } from 'react';
import { Properties, Property } from '@/components/ui/properties';
import { Value } from '@/components/ui/value';
import type { Json } from '@/lib/core/json';
import { humanize } from '@/lib/core/words';
import type { Proposal } from '@/lib/escalations/schema';

/** Every parameter, exactly as the agent will get it, and what an edit replaced. */
export function ProposalParams({ proposal }: { proposal: Proposal }): ReactNode {
  const { action, operationId, params, proposedParams } = proposal;
  const names = Object.keys({ ...proposedParams, ...params });

  return (
    <Properties>
      <Property label="Proposed action">
        <code>{action}</code>
      </Property>
      {names.map((name) => (
        <Property key={name} label={humanize(name)}>
          <Param value={params[name]} proposed={proposedParams[name]} />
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

function Param({ value, proposed }: Record<'value' | 'proposed', Json | undefined>): ReactNode {
  if (value !== undefined && JSON.stringify(value) === JSON.stringify(proposed)) {
    return <Value value={value} />;
  }
  return (
    <>
      <div className="text-info">{value === undefined ? 'Removed' : <Value value={value} />}</div>
      <div className="meta [&_code]:text-xs! [&_code]:font-normal!">
        {proposed === undefined ? (
          'Added'
        ) : (
          <>
            Was <Value value={proposed} />
          </>
        )}
      </div>
    </>
  );
}

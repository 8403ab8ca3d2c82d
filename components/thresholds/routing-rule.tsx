import type { ReactNode } from 'react';
import { Time } from '@/components/ui/time';
import { percentage } from '@/lib/core/words';
import type { Field } from '@/lib/documents/schema';
import { basisNames } from './wording';

/** The decision behind the threshold that a field arrived under. */
export function RoutingRule({ rule }: { rule: NonNullable<Field['rule']> }): ReactNode {
  const { target, basis, activatedBy, activatedAt } = rule;
  return (
    <p className="meta">
      {target && basis
        ? `Certified at ${percentage(target)} on ${basisNames[basis]}, activated`
        : 'Uncertified, set'}{' '}
      by {activatedBy.name},{' '}
      <Time value={activatedAt} format="date" className="whitespace-nowrap" />
    </p>
  );
}

import type { ReactNode } from 'react';
import { looks } from '@/components/reviews/row-states';
import { RoutingRule } from '@/components/thresholds/routing-rule';
import { Badge } from '@/components/ui/badge';
import { cn } from '@/components/ui/cn';
import { Time } from '@/components/ui/time';
import type { Field } from '@/lib/documents/schema';
import type { Status } from '@/lib/results/schema';
import type { Reading } from './reading';

export function FieldValue({
  value,
  className,
}: {
  value: string | null;
  className?: string;
}): ReactNode {
  if (!value) return <span className="meta">{value === null ? 'None' : 'Empty'}</span>;
  return <code className={cn('wrap-anywhere whitespace-pre-wrap', className)}>{value}</code>;
}

export function MachineValue({
  field: { value, confidence, threshold, rule },
}: {
  field: Field;
}): ReactNode {
  return (
    <>
      <FieldValue value={value} />
      {typeof confidence === 'number' && (
        <p className="meta tabular-nums">
          Confidence {confidence.toFixed(2)}
          {typeof threshold === 'number' && `, threshold ${threshold}`}
        </p>
      )}
      {rule && <RoutingRule rule={rule} />}
    </>
  );
}

export function nameOutcome(status: Status): string {
  return status === 'validation' ? 'Truth' : 'Final value';
}

/** The final value, or in a validation set the truth. */
export function Outcome({ field, status }: { field: Field; status: Status }): ReactNode {
  if (status === 'in_review') return <span className="meta">Not yet</span>;

  const value = status === 'validation' ? field.truth : field.finalValue;
  if (value === undefined) return <span className="meta">No label</span>;
  return (
    <FieldValue value={value} className={cn(value !== field.value && 'font-medium text-info')} />
  );
}

export function Verdict({ field, reading }: { field: Field; reading: Reading }): ReactNode {
  if (!field.verdict) return <span className="meta">Unchecked</span>;

  const { word, tone, icon } = looks[field.verdict];
  const check = reading.checks.get(field.name);
  return (
    <>
      <Badge tone={tone} icon={icon}>
        {word}
      </Badge>
      {check && (
        <p className="meta mt-0.5">
          {check.by?.name}, <Time value={check.at} className="whitespace-nowrap" />
        </p>
      )}
    </>
  );
}

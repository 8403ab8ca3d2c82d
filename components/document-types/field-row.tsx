'use client';

import type { ReactNode } from 'react';
import { standingOf, ThresholdState } from '@/components/thresholds/threshold-state';
import { printConfidence } from '@/components/thresholds/wording';
import { cn } from '@/components/ui/cn';
import { Select } from '@/components/ui/input';
import { Td, Tr } from '@/components/ui/table';
import { humanize } from '@/lib/core/words';
import { amountKinds } from '@/lib/documents/document-types/check-rules';
import { type Kind, kinds, meaningOf } from '@/lib/documents/document-types/kinds/meaning';
import { type DecimalMark, decimalMarks } from '@/lib/documents/document-types/kinds/read-amount';
import { type DateOrder, dateOrders } from '@/lib/documents/document-types/kinds/read-date';
import type { FieldRule, Threshold } from '@/lib/documents/document-types/schema';
import { dateOrderNames, decimalMarkNames } from '@/lib/documents/document-types/wording';

interface Props {
  rule: FieldRule;
  /** Absent for a field that no document has had. */
  examples?: string[];
  threshold?: Threshold;
  onChange?: (rule: FieldRule) => void;
  onRemove?: () => void;
}

export function FieldRow({ rule, examples, threshold, onChange, onRemove }: Props): ReactNode {
  const { segment, kind, required } = rule;
  return (
    <Tr>
      <th scope="row" className="px-3 text-left font-normal wrap-anywhere">
        <code>{segment}</code>
      </th>
      <Td className="truncate">
        {examples ? (
          <Examples examples={examples} rule={rule} />
        ) : (
          <span className="meta">
            Not seen yet{' '}
            {onRemove && (
              <button
                type="button"
                className="link"
                aria-label={`Remove ${segment}`}
                onClick={onRemove}
              >
                Remove
              </button>
            )}
          </span>
        )}
      </Td>
      <Td>
        <Choice<Kind>
          label={`Kind of ${segment}`}
          options={kinds.map((each) => [each, humanize(each)])}
          value={kind}
          onChange={onChange && ((kind) => onChange({ ...rule, kind }))}
        />
      </Td>
      <Td>
        {kind === 'date' && (
          <Choice<DateOrder | undefined>
            label={`Date order of ${segment}`}
            options={[
              anyWay,
              ...dateOrders.map((each) => [each, humanize(dateOrderNames[each])] as const),
            ]}
            value={rule.dateOrder}
            onChange={onChange && ((dateOrder) => onChange({ ...rule, dateOrder }))}
          />
        )}
        {amountKinds.includes(kind) && (
          <Choice<DecimalMark | undefined>
            label={`Decimal mark of ${segment}`}
            options={[
              anyWay,
              ...decimalMarks.map((each) => [each, decimalMarkNames[each]] as const),
            ]}
            value={rule.decimalMark}
            onChange={onChange && ((decimalMark) => onChange({ ...rule, decimalMark }))}
          />
        )}
      </Td>
      <Td>
        {onChange ? (
          <label className="flex h-button cursor-pointer items-center">
            <span className="sr-only">{segment} is required</span>
            <input
              type="checkbox"
              checked={required}
              onChange={({ target }) => onChange({ ...rule, required: target.checked })}
              className="size-3.5 accent-ink outline-offset-2"
            />
          </label>
        ) : (
          required && 'Yes'
        )}
      </Td>
      <Td className="border-l">
        {threshold ? (
          <span
            title={`Put in force by ${threshold.activatedBy.name}`}
            className="flex justify-between gap-2"
          >
            <ThresholdState standing={standingOf(threshold)} basis={threshold.basis} />
            {threshold.standing !== 'suspended' && (
              <span className="tabular-nums">{printConfidence(threshold.confidence)}</span>
            )}
          </span>
        ) : (
          <ThresholdState standing="none" />
        )}
      </Td>
    </Tr>
  );
}

const anyWay = [undefined, 'Any clear way'] as const;

/** A value that the chosen kind cannot read comes first, so that a wrong choice shows at once. */
function Examples({ examples, rule }: { examples: string[]; rule: FieldRule }): ReactNode {
  const read = examples
    .map((value) => ({ value, readings: meaningOf(value, rule).readings.length }))
    .sort((one, other) => Number(one.readings === 1) - Number(other.readings === 1));
  return read.map(({ value, readings }, index) => (
    <span key={value} title={value} className="text-ink-2">
      {index > 0 && <span className="mx-1.5 text-ink-3">·</span>}
      <bdi className={cn(readings !== 1 && 'text-warn')}>{value}</bdi>
      {readings !== 1 && (
        <span className="text-xs text-warn"> ({readings > 1 ? 'unclear' : 'does not fit'})</span>
      )}
    </span>
  ));
}

interface ChoiceProps<Value> {
  label: string;
  options: (readonly [Value, string])[];
  value: Value;
  onChange?: (value: Value) => void;
}

function Choice<Value extends string | undefined>(props: ChoiceProps<Value>): ReactNode {
  const { label, options, value, onChange } = props;
  if (!onChange) return options.find(([option]) => option === value)?.[1];
  return (
    <Select
      aria-label={label}
      value={value ?? ''}
      className="h-button"
      onChange={({ target }) => {
        const chosen = options[target.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {options.map(([option, words]) => (
        <option key={words} value={option ?? ''}>
          {words}
        </option>
      ))}
    </Select>
  );
}

'use client';

import type { ChangeEvent, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input, Select } from '@/components/ui/input';
import { useApiQuery } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import { groupByArea, nameEventType } from './event-areas';
import { useActivityFilters, type ActivityFilters } from './use-activity-filters';

const actorGroups = [
  { kind: 'person', label: 'People' },
  { kind: 'key', label: 'Keys' },
];

export function FilterBar(): ReactNode {
  const [filters, setFilters] = useActivityFilters();
  const { data: { types = [], actors = [] } = {} } = useApiQuery('GET /activity/filters');
  const areas = groupByArea(types);

  const bind = (name: keyof ActivityFilters) => ({
    value: filters[name] ?? '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      setFilters({ [name]: target.value || null }),
  });

  return (
    <div
      role="search"
      aria-label="Filters"
      className="grid grid-cols-2 items-end gap-2 md:flex md:flex-wrap [&_label]:text-xs [&_label]:text-ink-3"
    >
      <Field label="What" className="md:w-52">
        <Select {...bind('type')}>
          <option value="">Everything</option>
          <Unlisted
            value={filters.type}
            listed={[...areas.map(({ filter }) => filter), ...types]}
          />
          {areas.map((area) => (
            <optgroup key={area.name} label={humanize(area.name)}>
              <option value={area.filter}>All {humanize(area.name).toLowerCase()} events</option>
              {area.types.map((type) => (
                <option key={type} value={type}>
                  {nameEventType(type)}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
      </Field>
      <Field label="Who" className="md:w-44">
        <Select {...bind('actor')}>
          <option value="">Anyone</option>
          <Unlisted value={filters.actor} listed={actors.map(({ id }) => id)} />
          {actorGroups.map(({ kind, label }) => {
            const members = actors.filter((actor) => actor.kind === kind);
            return (
              members.length > 0 && (
                <optgroup key={kind} label={label}>
                  {members.map(({ id, name }) => (
                    <option key={id} value={id ?? ''}>
                      {name}
                    </option>
                  ))}
                </optgroup>
              )
            );
          })}
        </Select>
      </Field>
      <Field label="Case" className="col-span-2 md:w-44">
        <Input placeholder="Its exact key" autoComplete="off" {...bind('case')} />
      </Field>
      <Field label="From">
        <Input type="date" {...bind('from')} />
      </Field>
      <Field label="To">
        <Input type="date" {...bind('to')} />
      </Field>
      {Object.values(filters).some(Boolean) && (
        <Button variant="quiet" shortcut="X" className="h-8.5" onClick={() => setFilters(null)}>
          Clear filters
        </Button>
      )}
    </div>
  );
}

/** A filter from the address that the list lacks must not look like no filter. */
function Unlisted({
  value,
  listed,
}: {
  value: string | null;
  listed: (string | null)[];
}): ReactNode {
  return value && !listed.includes(value) && <option value={value}>{value}</option>;
}

'use client';

import type { ReactNode } from 'react';
import { useTeams } from '@/components/teams/use-teams';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { ChoiceField } from '@/components/ui/choice-field';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { humanize } from '@/lib/core/words';
import { triggers } from '@/lib/escalations/words';
import { priorities } from '@/lib/teams/words';
import { useQueueFilters } from './use-queue-filters';

const any = ['', 'Any'] as const;
const inWords = <Value extends string>(value: Value) => [value, humanize(value)] as const;

export function FilterFields(): ReactNode {
  const [{ q, ...filters }, setFilters] = useQueueFilters();
  const teams = new Map(useTeams().data?.items.map(({ key, name }) => [key, name]));
  // A team from the address that the list lacks must not look like no filter.
  if (filters.team && !teams.has(filters.team)) teams.set(filters.team, filters.team);

  function clear(): void {
    void setFilters(null);
    void setFilters({ q });
  }

  return (
    <div className="grid grid-cols-2 items-center gap-2 border-b pt-2 pb-1.5 text-xs [&_label]:text-ink-3">
      <ChoiceField
        label="Trigger"
        options={[any, ...triggers.map(inWords)]}
        value={filters.trigger ?? ''}
        onChange={(trigger) => setFilters({ trigger: trigger || null })}
      />
      <ChoiceField
        label="Team"
        options={[any, ...teams]}
        value={filters.team ?? ''}
        onChange={(team) => setFilters({ team: team || null })}
      />
      <ChoiceField
        label="Priority"
        options={[any, ...priorities.toReversed().map(inWords)]}
        value={filters.priority ?? ''}
        onChange={(priority) => setFilters({ priority: priority || null })}
      />
      <Field label="Tag">
        <Input
          placeholder="Its exact name"
          autoComplete="off"
          maxLength={100}
          value={filters.tag ?? ''}
          onChange={(event) => setFilters({ tag: event.target.value || null })}
        />
      </Field>
      <Checkbox
        label="Needs a second approval"
        className="col-span-2 mt-1.5 leading-5"
        checked={filters.approval !== null}
        onChange={(event) => setFilters({ approval: event.target.checked ? 'second' : null })}
      />
      <Checkbox
        label="Overdue only"
        className="my-1.5 leading-5"
        checked={filters.overdue !== null}
        onChange={(event) => setFilters({ overdue: event.target.checked ? 'true' : null })}
      />
      {Object.values(filters).some(Boolean) && (
        <Button variant="quiet" onClick={clear} className="justify-self-end">
          Clear filters
        </Button>
      )}
    </div>
  );
}

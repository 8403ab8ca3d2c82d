'use client';

import { type ReactNode, useState } from 'react';
import { ChoiceField } from '@/components/ui/choice-field';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import type { Team } from '@/lib/teams/schema';
import { HoursFields } from './hours-fields';
import { PeopleFields } from './people-fields';

interface Props {
  /** Without it, a new one is added. */
  team?: Team;
  teams: Team[];
  onClose: () => void;
}

export function TeamDialog({ team, teams, onClose }: Props): ReactNode {
  const [name, setName] = useState(team?.name ?? '');
  const [people, setPeople] = useState({
    members: team?.members.map(({ email }) => email) ?? [],
    lead: team?.lead?.email ?? null,
  });
  const [timeZone, setTimeZone] = useState(
    () => team?.timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone,
  );
  const [hours, setHours] = useState(team?.hours ?? null);
  const [closed, setClosed] = useState(team?.closedDays.join(', ') ?? '');

  const save = useApiMutation('PUT /teams/{key}', {
    onSuccess(saved) {
      announce(`Saved ${saved.name}`);
      onClose();
    },
  });
  const errors = fieldErrors(save.error, ['name', 'timeZone', 'hours', 'closedDays']);
  const key = team?.key ?? toKey(name);
  // Sending a key that is in use would replace that team.
  const rival = !team && !save.isPending && teams.find((each) => each.key === key);
  const taken = rival ? `${rival.name} already has the key ${key}. Choose another name.` : null;
  const closedDays = closed.split(/[\s,;]+/).filter(Boolean);
  const zones = new Set([timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')].sort());

  return (
    <Dialog
      title={team ? `Edit ${team.name}` : 'Add a team'}
      description={team && 'Deadlines that have been set stay as they are.'}
      className="max-w-140"
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: team ? 'Save' : 'Add team',
        pending: save.isPending,
        disabledReason: key === '' ? 'Give it a name first.' : taken,
        onSubmit: () =>
          save.mutate({ params: { key }, body: { name, ...people, timeZone, hours, closedDays } }),
      }}
    >
      <Field label="Name" error={taken ?? errors.at('name')}>
        <Input
          autoFocus
          autoComplete="off"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <PeopleFields current={team?.members ?? []} value={people} onChange={setPeople} />
      <ChoiceField
        label="Time zone"
        error={errors.at('timeZone')}
        options={[...zones].map((zone) => [zone, zone])}
        value={timeZone}
        onChange={setTimeZone}
      />
      <HoursFields hours={hours} error={errors.at('hours')} onChange={setHours} />
      <Field
        label="Closed days"
        hint="Optional. Dates such as 2027-01-01, with commas between."
        error={errors.at('closedDays')}
      >
        <Input
          autoComplete="off"
          value={closed}
          onChange={(event) => setClosed(event.target.value)}
        />
      </Field>
    </Dialog>
  );
}

/** "Night desk" gives night-desk. */
function toKey(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-');
}

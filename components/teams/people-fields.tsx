'use client';

import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { ChoiceField } from '@/components/ui/choice-field';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { useApiList } from '@/lib/client/use-api';
import { limits } from '@/lib/core/limits';
import type { Team, TeamSettings } from '@/lib/teams/schema';

type People = Pick<TeamSettings, 'members' | 'lead'>;

interface Props {
  /** Offered even if they are no longer supervisors, so that they can be taken off. */
  current: Team['members'];
  value: People;
  onChange: (value: People) => void;
}

export function PeopleFields({ current, value, onChange }: Props): ReactNode {
  const { members, lead } = value;
  const people = useApiList('GET /people', { query: { limit: limits.pageSize } });
  const supervisors = (people.data ?? []).filter(
    ({ roles, status }) => roles.includes('supervisor') && status !== 'disabled',
  );
  const offered = [
    ...new Map([...supervisors, ...current].map(({ email, name }) => [email, name])),
  ];

  function toggle(email: string, isMember: boolean): void {
    const others = members.filter((each) => each !== email);
    if (isMember) onChange({ members: [...others, email], lead });
    else onChange({ members: others, lead: lead === email ? null : lead });
  }

  function chooseLead(email: string): void {
    if (email === '') onChange({ members, lead: null });
    else onChange({ members: [...new Set([...members, email])], lead: email });
  }

  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-1 font-medium">Members</legend>
        <QueryState query={people}>
          {() => (
            <div className="grid gap-1 md:grid-cols-3 [&_span]:font-normal">
              {offered.map(([email, name]) => (
                <Checkbox
                  key={email}
                  label={name}
                  checked={members.includes(email)}
                  onChange={(event) => toggle(email, event.target.checked)}
                />
              ))}
            </div>
          )}
        </QueryState>
        {people.data && offered.length === 0 && (
          <p className="meta">Nobody has the supervisor role yet. Give it under People.</p>
        )}
        <LoadMore paging={people} />
      </fieldset>
      <ChoiceField
        label="Lead"
        options={[['', 'None: overdue work climbs to every supervisor'], ...offered]}
        value={lead ?? ''}
        onChange={chooseLead}
      />
    </>
  );
}

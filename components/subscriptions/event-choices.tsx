'use client';

import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { Disclosure } from '@/components/ui/disclosure';
import { QueryState } from '@/components/ui/query-state';
import { useApiQuery } from '@/lib/client/use-api';
import { groupBy } from '@/lib/core/group-by';

interface Props {
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

const subjectOf = (type: string): string => type.replace(/\..*/, '');

export function EventChoices({ chosen, onChange }: Props): ReactNode {
  const query = useApiQuery('GET /event-types', {}, { refresh: 'never' });
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1 font-medium">Events</legend>
      <p className="meta wrap-anywhere">
        {chosen.length > 0 ? <code>{chosen.join(', ')}</code> : 'None is chosen.'}
      </p>
      <Disclosure summary="Choose events">
        <QueryState query={query}>
          {({ items }) => (
            <div className="flex flex-col gap-1.5">
              {groupBy(
                items.map(({ type }) => type),
                subjectOf,
              ).map((types) => (
                <Subject
                  key={types[0]}
                  subject={subjectOf(types[0])}
                  types={types}
                  chosen={chosen}
                  onChange={onChange}
                />
              ))}
            </div>
          )}
        </QueryState>
      </Disclosure>
    </fieldset>
  );
}

function Subject({
  subject,
  types,
  chosen,
  onChange,
}: Props & { subject: string; types: string[] }): ReactNode {
  const others = chosen.filter((each) => subjectOf(each) !== subject);
  const isWhole = chosen.includes(subject);
  const ticked = types.filter((type) => isWhole || chosen.includes(type));
  return (
    <div>
      <Checkbox
        label={`Every ${subject} event`}
        checked={isWhole}
        onChange={() => onChange(isWhole ? others : [...others, subject])}
      />
      <div className="ml-5.5 flex flex-wrap gap-x-4">
        {types.map((type) => (
          <Checkbox
            key={type}
            label={<code className="font-normal">{type}</code>}
            checked={ticked.includes(type)}
            onChange={({ target }) =>
              onChange([
                ...others,
                ...types.filter((each) => (each === type ? target.checked : ticked.includes(each))),
              ])
            }
          />
        ))}
      </div>
    </div>
  );
}

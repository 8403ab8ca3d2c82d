'use client';

import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { ChoiceField } from '@/components/ui/choice-field';
import type { Action } from '@/lib/gate/action-schema';
import type { Source } from '@/lib/sources/schema';
import { AddressNote } from './address-note';

type Requirement = Action['requires'][number];

interface Props {
  sources: Source[];
  requires: Requirement[];
  onChange: (requires: Requirement[]) => void;
}

export function RequirementFields({ sources, requires, onChange }: Props): ReactNode {
  const stable = sources.filter(({ status }) => status === 'stable');

  function toggle(source: string, isRequired: boolean): void {
    const others = requires.filter((each) => each.source !== source);
    onChange(isRequired ? [...others, { source, scopesFrom: null, receipt: false }] : others);
  }

  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1 font-medium">Requires</legend>
      {stable.map(({ key, description, url }) => {
        const required = requires.find(({ source }) => source === key);
        return (
          <div key={key} role="group" aria-label={key} className="rounded-md border px-2.5 py-2">
            <Checkbox
              label={<code>{key}</code>}
              hint={description}
              checked={required !== undefined}
              onChange={(event) => toggle(key, event.target.checked)}
            />
            {required && (
              <Terms
                requirement={required}
                lists={stable.filter((each) => each.key !== key || key === required.scopesFrom)}
                onChange={(next) => onChange(requires.map((it) => (it === required ? next : it)))}
              />
            )}
            {required?.scopesFrom && <AddressNote url={url} part="scope" />}
          </div>
        );
      })}
      {requires.length === 0 && (
        <p className="meta">With no source required, no record can stop it.</p>
      )}
    </fieldset>
  );
}

interface TermsProps {
  requirement: Requirement;
  /** The sources that could list its scopes. */
  lists: Source[];
  onChange: (requirement: Requirement) => void;
}

function Terms({ requirement, lists, onChange }: TermsProps): ReactNode {
  return (
    <div className="mt-2 grid items-end gap-3 pl-5.5 md:grid-cols-2">
      <ChoiceField
        label="Scopes"
        options={[
          ['', 'Those on record'],
          ...lists.map(({ key }) => [key, `Listed by ${key}`] as const),
        ]}
        value={requirement.scopesFrom ?? ''}
        onChange={(list) => onChange({ ...requirement, scopesFrom: list || null })}
      />
      <Checkbox
        label="An owner must sign"
        hint="Even when the record is clear."
        checked={requirement.receipt}
        onChange={(event) => onChange({ ...requirement, receipt: event.target.checked })}
      />
    </div>
  );
}

'use client';

import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { ADMINS_ONLY } from '@/components/settings/wording';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { State } from '@/components/ui/state';
import { useCan } from '@/lib/client/me';
import { FirstRecord } from './first-record';
import { type PolicyProps, whyNotDeclare } from './policy';

const steps = [
  { kind: 'domain', label: 'Declare a domain', why: 'Who has authority, and may sign.' },
  { kind: 'source', label: 'Declare a source', why: 'Where the facts come from, and how fresh.' },
  { kind: 'action', label: 'Declare an action', why: 'What must not happen without those facts.' },
] as const;

export function SetupSteps({ policy, onEdit }: PolicyProps): ReactNode {
  const canManage = useCan('policy.manage');
  const next = steps.find(({ kind }) => policy[`${kind}s`].length === 0);

  // A step that is done loses its button, so the focus goes on to the first one that is left.
  const card = useRef<HTMLElement>(null);
  const shown = useRef(next);
  useEffect(() => {
    const isFocusLost = document.activeElement?.matches('body, main, [data-body]');
    if (shown.current !== next && isFocusLost) card.current?.querySelector('button')?.focus();
    shown.current = next;
  }, [next]);

  return (
    <Card ref={card} aria-label="Set up the gate">
      <div className="px-4 py-3">
        <h2>Set up the gate</h2>
        <p className="text-ink-2">
          The gate stops an action until the records that it requires are fresh, and clear or
          signed.
        </p>
      </div>
      <ol className="grid border-t max-md:divide-y md:grid-cols-3 md:divide-x">
        {steps.map(({ kind, label, why }, index) => (
          <li key={kind} className="flex flex-col items-start gap-2 px-4 py-3">
            <p className="flex-1 text-ink-2">
              <b className="text-ink">{index + 1}.</b> {why}
            </p>
            {policy[`${kind}s`].length > 0 ? (
              <State tone="ok" icon={Check} className="h-7.5">
                Declared {policy[`${kind}s`][0]?.key}
              </State>
            ) : (
              <Button
                variant={kind === next?.kind ? 'primary' : 'default'}
                disabledReason={canManage ? whyNotDeclare(kind, policy) : ADMINS_ONLY}
                onClick={() => onEdit({ kind })}
              >
                {label}
              </Button>
            )}
          </li>
        ))}
      </ol>
      <FirstRecord source={policy.sources[0]?.key} />
    </Card>
  );
}

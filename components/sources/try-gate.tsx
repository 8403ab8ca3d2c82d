'use client';

import { type ReactNode, useState } from 'react';
import { Card } from '@/components/ui/card';
import { byName, ChoiceField } from '@/components/ui/choice-field';
import type { Action } from '@/lib/gate/action-schema';
import { KeyedCommands } from './keyed-commands';
import { authorizeCommand, readbackCommand } from './sample-commands';

/** The executor's two calls, for one of the declared actions. */
export function TryGate({ actions }: { actions: Action[] }): ReactNode {
  const [action, setAction] = useState(actions[0]?.key ?? '');

  return (
    <Card aria-label="Try the gate">
      <div className="flex flex-wrap items-end justify-between gap-3 px-4 py-3">
        <div>
          <h2>Try the gate</h2>
          <p className="text-ink-2">
            Play the executor of <code>{action}</code>, on a fictional case.
          </p>
        </div>
        {actions.length > 1 && (
          <ChoiceField
            label="Action to try"
            options={byName(actions)}
            value={action}
            onChange={setAction}
          />
        )}
      </div>
      <KeyedCommands
        key={action}
        commands={[
          {
            label: 'authorise command',
            intro:
              'Ask before acting. While a hold blocks the action, the gate refuses: have an owner sign it on the Holds page, and ask again.',
            write: (starter) => authorizeCommand(starter, action),
          },
          {
            label: 'readback command',
            intro: 'Once the answer is “allow”, act, and report what the target shows.',
            write: (starter) => readbackCommand(starter, action),
          },
        ]}
        newKey={{ name: 'first-executor', role: 'executor', actions: [action] }}
        hint="They take an executor key for that action."
      />
    </Card>
  );
}

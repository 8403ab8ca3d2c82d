import type { ReactNode } from 'react';
import { KeyedCommands } from './keyed-commands';
import { recordCommand } from './sample-commands';

export function FirstRecord({ source }: { source: string | undefined }): ReactNode {
  return (
    <KeyedCommands
      commands={[
        {
          label: 'record command',
          intro:
            'Then the source’s connector pushes a record. This one is blocked, so it opens a hold.',
          write: (starter) => recordCommand(starter, source ?? 'SOURCE'),
        },
      ]}
      newKey={
        source ? { name: 'first-connector', role: 'connector', sources: [source] } : undefined
      }
      hint="It takes a connector key for that source."
    />
  );
}

'use client';

import { KeyRound } from 'lucide-react';
import { Fragment, type ReactNode, useRef } from 'react';
import type { Starter } from '@/components/overview/starter-commands';
import { Button } from '@/components/ui/button';
import { CommandBlock } from '@/components/ui/command-block';
import { ErrorNote } from '@/components/ui/error-note';
import { useCan, useMe } from '@/lib/client/me';
import type { ApiRequest } from '@/lib/client/routes';
import { useApiMutation } from '@/lib/client/use-api';

interface Props {
  commands: { label: string; intro: ReactNode; write: (starter: Starter) => string }[];
  /** The key to offer. Without it, there is nothing yet to make one for. */
  newKey: ApiRequest<'POST /keys'>['body'] | undefined;
  /** Says which key they take. */
  hint: string;
}

/** Commands to paste, and a button that makes the key for them. */
export function KeyedCommands({ commands, newKey, hint }: Props): ReactNode {
  const { desk } = useMe();
  const canCreateKey = useCan('access.manage');
  const firstCopy = useRef<HTMLButtonElement>(null);
  const create = useApiMutation('POST /keys');
  const token = create.data?.token;

  return (
    <div className="flex flex-col gap-2 border-t px-4 py-3">
      {commands.map(({ label, intro, write }, index) => (
        <Fragment key={label}>
          <p className="text-ink-2">{intro}</p>
          <CommandBlock
            label={label}
            command={write({ url: desk.url, key: token ?? '$HOLDPOINT_KEY' })}
            copyRef={index === 0 ? firstCopy : undefined}
          />
        </Fragment>
      ))}
      <div className="flex flex-wrap items-center gap-2">
        {newKey && canCreateKey && !token && (
          <Button
            icon={KeyRound}
            pending={create.isPending}
            onClick={() =>
              create.mutate({ body: newKey }, { onSuccess: () => firstCopy.current?.focus() })
            }
          >
            Create a key and fill it in
          </Button>
        )}
        <span role="status" className="meta">
          {token ? 'Ready to paste. Copy the key now: it is not shown again.' : hint}
        </span>
      </div>
      <ErrorNote error={create.error} />
    </div>
  );
}

'use client';

import { useQueryClient } from '@tanstack/react-query';
import { Check, KeyRound } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useRef } from 'react';
import { Button } from '@/components/ui/button';
import { Card, CardFooter } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { CommandBlock } from '@/components/ui/command-block';
import { ErrorNote } from '@/components/ui/error-note';
import { State } from '@/components/ui/state';
import { useCan, useMe } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import { escalationCommand, importCommand, type Starter } from './starter-commands';
import { STARTER_KEY, useStarterKey } from './use-starter-key';

export function FirstEscalation({ className }: { className?: string }): ReactNode {
  return (
    <FirstStep
      title="Send the first escalation"
      label="escalation command"
      command={escalationCommand}
      className={className}
    >
      An agent hands a case to a person with one request. Paste this into a terminal.
    </FirstStep>
  );
}

export function FirstImport({ className }: { className?: string }): ReactNode {
  const canSend = useCan('documents.send');
  return (
    <FirstStep
      title="Import the first file"
      label="import command"
      command={importCommand}
      className={className}
    >
      Each line is one extracted document. Paste this into a terminal in Holdpoint’s folder
      {canSend && (
        <>
          , or{' '}
          <Link href="/import" className="link">
            drop your own files
          </Link>
        </>
      )}
      .
    </FirstStep>
  );
}

interface FirstStepProps {
  title: string;
  label: string;
  command: (starter: Starter) => string;
  className: string | undefined;
  children: ReactNode;
}

function FirstStep({ title, label, command, className, children }: FirstStepProps): ReactNode {
  const { desk } = useMe();
  const key = useStarterKey();
  const canCreateKey = useCan('access.manage');
  const copy = useRef<HTMLButtonElement>(null);

  return (
    <Card aria-label={title} className={cn('flex w-full flex-col text-left', className)}>
      <div className="flex flex-1 flex-col p-4">
        <h2>{title}</h2>
        <p className="mb-3 text-ink-2">{children}</p>
        <CommandBlock
          label={label}
          copyRef={copy}
          command={command({ url: desk.url, key: key ?? '$HOLDPOINT_KEY' })}
          className="flex-1"
        />
      </div>
      <CardFooter className="min-h-12.75">
        {key && <KeyFilledIn />}
        {!key && canCreateKey && <CreateKey onCreated={() => copy.current?.focus()} />}
        {!key && !canCreateKey && (
          <p className="meta">
            Ask an admin for an agent key, and run <code>export HOLDPOINT_KEY=…</code> with it
            first.
          </p>
        )}
      </CardFooter>
    </Card>
  );
}

function CreateKey({ onCreated }: { onCreated: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const create = useApiMutation('POST /keys', {
    onSuccess({ token }) {
      queryClient.setQueryData(STARTER_KEY, token);
      onCreated();
    },
  });

  return (
    <>
      <Button
        icon={KeyRound}
        pending={create.isPending}
        onClick={() => create.mutate({ body: { name: 'first-agent', role: 'agent' } })}
      >
        Create a key and fill it in
      </Button>
      <span className="meta">
        Or export your own as <code>HOLDPOINT_KEY</code>.
      </span>
      <ErrorNote error={create.error} className="w-full" />
    </>
  );
}

function KeyFilledIn(): ReactNode {
  return (
    <p role="status" className="meta leading-5">
      <State tone="ok" icon={Check}>
        Ready to paste.
      </State>{' '}
      The key is shown until you reload. Revoke it in{' '}
      <Link href="/settings/keys" className="link">
        Settings
      </Link>
      .
    </p>
  );
}

'use client';

import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { CommandBlock } from '@/components/ui/command-block';
import { ErrorNote } from '@/components/ui/error-note';
import { useCan, useMe } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';

export function FirstRecord({ source }: { source: string | undefined }): ReactNode {
  const { desk } = useMe();
  const canCreateKey = useCan('access.manage');
  const create = useApiMutation('POST /keys');
  const token = create.data?.token;
  const name = 'first-connector';

  return (
    <div className="flex flex-col gap-2 border-t px-4 py-3">
      <p className="text-ink-2">
        Then the source’s connector pushes a record. This one is blocked, so it opens a hold.
      </p>
      <CommandBlock
        label="record command"
        command={recordCommand(desk.url, source ?? 'SOURCE', token ?? '$HOLDPOINT_KEY')}
      />
      <div className="flex flex-wrap items-center gap-2">
        {source && canCreateKey && !token && (
          <Button
            icon={KeyRound}
            pending={create.isPending}
            onClick={() => create.mutate({ body: { name, role: 'connector', sources: [source] } })}
          >
            Create a key and fill it in
          </Button>
        )}
        <span role="status" className="meta">
          {token
            ? 'Ready to paste. Copy the key now: it is not shown again.'
            : 'It takes a connector key for that source.'}
        </span>
      </div>
      <ErrorNote error={create.error} />
    </div>
  );
}

function recordCommand(url: string, source: string, key: string): string {
  return `curl "${url}/api/v1/sources/${encodeURIComponent(source)}/records" \\
  -H "Authorization: Bearer ${key}" \\
  -H "Content-Type: application/json" \\
  -d '{"case": "sample-move-88", "version": 1, "state": "blocked",
  "summary": "A fictional sample: the ledgers differ.", "content": {"difference": "50.01"}}'`;
}

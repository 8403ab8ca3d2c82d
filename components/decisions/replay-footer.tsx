'use client';

import { useMutation } from '@tanstack/react-query';
import { Check, RotateCcw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Checklist } from '@/components/holds/checklist';
import { Button } from '@/components/ui/button';
import { CardFooter } from '@/components/ui/card';
import { ErrorNote } from '@/components/ui/error-note';
import { Note } from '@/components/ui/note';
import { api } from '@/lib/client/api';
import type { Replay } from '@/lib/gate/operation-schema';

const outcomes: Record<Replay['outcome'], string> = {
  same: 'The same inputs give the same answer, for the same reasons.',
  different: 'This release decides differently on the same inputs, as below.',
  altered: 'The saved inputs no longer match their digest in the log. Someone has changed them.',
  erased: 'Its inputs have been erased, so it cannot be replayed.',
};

export function ReplayFooter({ id, action }: { id: string; action: string }): ReactNode {
  const replay = useMutation({
    mutationFn: () => api('GET /gate/decisions/{id}/replay', { params: { id } }),
    networkMode: 'always',
  });
  const { outcome, replayed } = replay.data ?? {};

  return (
    <>
      <CardFooter>
        <Button
          icon={RotateCcw}
          shortcut="R"
          pending={replay.isPending}
          onClick={() => replay.mutate()}
        >
          Replay
        </Button>
        <div role="status" className="min-w-0 flex-1 basis-64">
          {outcome ? (
            <Note
              tone={outcome === 'same' ? 'ok' : 'warn'}
              icon={outcome === 'same' ? Check : TriangleAlert}
            >
              {outcomes[outcome]}
            </Note>
          ) : (
            <span className="meta">Decides again on the saved inputs, and changes nothing.</span>
          )}
        </div>
        <ErrorNote error={replay.error} className="w-full" />
      </CardFooter>
      {outcome === 'different' && replayed && (
        <Checklist action={action} findings={replayed.findings} className="border-t" />
      )}
    </>
  );
}

'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { useCan } from '@/lib/client/me';
import type { Action } from '@/lib/gate/action-schema';
import { DryRun } from './dry-run';

export function DryRunButton({ action: { key, limit } }: { action: Action }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useCan('gate.try')) return null;

  return (
    <>
      <Button variant="quiet" aria-label={`Dry run of ${key}`} onClick={() => setOpen(true)}>
        Dry run
      </Button>
      {isOpen && (
        <Dialog
          title={`Dry run of ${key}`}
          description="What the gate would say now. It opens no hold and grants nothing."
          className="max-w-180"
          onClose={() => setOpen(false)}
        >
          <DryRun action={key} limit={limit} />
        </Dialog>
      )}
    </>
  );
}

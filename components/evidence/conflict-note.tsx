'use client';

import { ChevronRight, Gavel, GitCompareArrows } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { useCan } from '@/lib/client/me';
import type { Conflict } from '@/lib/evidence/schema';
import { describeStanding } from '@/lib/evidence/words';

/** Where a conflict stands, and the way to it for those who may open it. */
export function ConflictNote({ conflict }: { conflict: Conflict }): ReactNode {
  const canOpen = useCan('conflicts.read');
  const { id, ruling } = conflict;
  const note = (
    <Note
      tone={ruling ? 'neutral' : 'warn'}
      icon={ruling ? Gavel : GitCompareArrows}
      action={canOpen && <ChevronRight className="mt-px print:hidden" />}
    >
      <b>{ruling ? 'Ruled.' : 'Conflict.'}</b> {describeStanding(conflict)}
    </Note>
  );
  if (!canOpen) return note;

  return (
    <Link
      href={`/conflicts/${id}${ruling ? '?view=ruled' : ''}`}
      prefetch={false}
      className="block rounded-md"
    >
      {note}
    </Link>
  );
}

import { useEffect } from 'react';
import { listDrafts } from '@/components/ui/use-draft';
import { api } from '@/lib/client/api';
import { MINUTE } from '@/lib/core/time';
import type { DraftSubjects } from '@/lib/erasure/schema';
import { subjectOfDraft } from './subject-of-draft';

const MOST_ASKED = 1000;

/** Drops a person's drafts on what has been erased: when they open the desk, and while it is open. */
export function useDraftErasure(personId: string): void {
  useEffect(() => {
    // After a failure, the next round asks again.
    const drop = (): void => void dropErased(personId).catch(() => {});
    drop();
    const timer = setInterval(drop, 5 * MINUTE);
    return () => clearInterval(timer);
  }, [personId]);
}

async function dropErased(personId: string): Promise<void> {
  const drafts = listDrafts(personId).flatMap(({ name, discard }) => {
    const subject = subjectOfDraft(name);
    return subject ? { kind: subject[0], subject: subject[1], discard } : [];
  });
  for (let first = 0; first < drafts.length; first += MOST_ASKED) {
    const some = drafts.slice(first, first + MOST_ASKED);
    const body: DraftSubjects = { cases: [], documents: [], ids: [] };
    for (const { kind, subject } of some) body[kind].push(subject);

    const gone = await api('POST /erasures/drafts', { body });
    for (const { kind, subject, discard } of some) if (gone[kind].includes(subject)) discard();
  }
}

'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCase } from '@/components/case/use-case';
import { Note } from '@/components/ui/note';

/** A failed reply needs attention until a person has written again. */
export function Undelivered({ caseKey }: { caseKey: string }): ReactNode {
  const { replies = [], conversation } = useCase(caseKey).data ?? {};
  const failed = replies.at(-1);
  if (failed?.status !== 'failed' || !conversation?.escalationId) return null;

  return (
    <Note role="alert" tone="danger" icon={TriangleAlert}>
      <b>A reply did not reach the customer{failed.failure ? `: ${failed.failure}` : '.'}</b>
      <p className="line-clamp-2">“{failed.text}”</p>
    </Note>
  );
}

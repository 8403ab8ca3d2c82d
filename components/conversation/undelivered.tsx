'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCase } from '@/components/case/use-case';
import { Note } from '@/components/ui/note';
import type { Reply } from '@/lib/conversation/schema';

/** A failed reply needs attention until it has been sent again. */
export function Undelivered({ caseKey }: { caseKey: string }): ReactNode {
  const { replies = [], conversation } = useCase(caseKey).data ?? {};
  const failed = replies.findLast((reply) => isUnmended(reply, replies));
  if (!failed || !conversation?.escalationId) return null;

  return (
    <Note role="alert" tone="danger" icon={TriangleAlert}>
      <b>A reply did not reach the customer{failed.failure ? `: ${failed.failure}` : '.'}</b>
      <p className="line-clamp-2">“{failed.text}”</p>
    </Note>
  );
}

export function isUnmended(reply: Reply, all: Reply[]): boolean {
  const later = all.slice(all.indexOf(reply) + 1);
  return reply.status === 'failed' && !later.some(({ text }) => text === reply.text);
}

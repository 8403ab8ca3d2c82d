'use client';

import { Signature } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button-link';
import { EmptyState } from '@/components/ui/empty-state';
import { count } from '@/lib/core/words';
import { holdQueue } from '../views';
import { useSitting } from './sitting';

export function SittingStart(): ReactNode {
  const { waiting, signed } = useSitting();
  if (!waiting) return null;

  const [first] = waiting;
  if (!first) {
    return (
      <EmptyState icon={Signature} title="Nothing waits for your signature">
        {signed.length > 0
          ? `You signed ${count(signed.length, 'record')} in this sitting.`
          : 'A record comes here as soon as it needs your signature, before any agent asks.'}
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={Signature}
      title="Sign before an agent has to ask"
      action={
        <ButtonLink variant="primary" href={holdQueue.href('sign', first.id)}>
          Start with the oldest
        </ButtonLink>
      }
    >
      You read each record in turn, and your statement carries over to the next.
    </EmptyState>
  );
}

'use client';

import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { FirstEscalation } from '@/components/overview/first-step';
import { EmptyState } from '@/components/ui/empty-state';
import { Body } from '@/components/ui/page';
import { useApiQuery } from '@/lib/client/use-api';

export function NothingSelected(): ReactNode {
  const counts = useApiQuery('GET /overview').data?.escalations;
  if (!counts) return null;
  if (!counts.any) {
    return (
      <Body>
        <EmptyState
          icon={Hand}
          title="No escalation has arrived yet"
          action={<FirstEscalation className="max-w-2xl" />}
        >
          When an agent hands a case to a person, it appears here at once.
        </EmptyState>
      </Body>
    );
  }

  const isAnyActive = counts.active > counts.snoozed;
  return (
    <EmptyState icon={Hand} title={isAnyActive ? 'Choose an escalation' : 'Nobody is waiting'}>
      {isAnyActive
        ? 'Pick one from the queue, or press J to open the first.'
        : 'The next escalation appears here as soon as an agent sends it.'}
    </EmptyState>
  );
}

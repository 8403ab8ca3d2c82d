'use client';

import { GitCompareArrows } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { useApiQuery } from '@/lib/client/use-api';

export function NothingSelected(): ReactNode {
  const counts = useApiQuery('GET /overview').data?.conflicts;
  if (!counts) return null;
  if (counts.open > 0) {
    return (
      <EmptyState icon={GitCompareArrows} title="Choose a conflict">
        Pick one from the queue, or press J to open the first.
      </EmptyState>
    );
  }

  return (
    <EmptyState
      icon={GitCompareArrows}
      title={counts.any ? 'No conflict is open' : 'No conflict yet'}
    >
      One opens when claims about the same topic and period disagree. Agents send claims to{' '}
      <code>{'POST /api/v1/cases/{key}/claims'}</code>.
    </EmptyState>
  );
}

'use client';

import { OctagonPause } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button-link';
import { EmptyState } from '@/components/ui/empty-state';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import { SIGNING_PATH } from './views';

export function NothingSelected(): ReactNode {
  const { holds: counts, signatures } = useApiQuery('GET /overview').data ?? {};
  const canSeePolicy = useCan('policy.read');
  if (!counts) return null;
  if (counts.open > 0) {
    return (
      <EmptyState icon={OctagonPause} title="Choose a hold">
        Pick one from the queue, or press J to open the first.
      </EmptyState>
    );
  }

  if (signatures?.mine) {
    return (
      <EmptyState
        icon={OctagonPause}
        title="Nothing is on hold"
        action={
          <ButtonLink href={SIGNING_PATH}>Sign {count(signatures.mine, 'record')}</ButtonLink>
        }
      >
        An action that needs your signature will be stopped until you give it.
      </EmptyState>
    );
  }

  return (
    <EmptyState
      icon={OctagonPause}
      title={counts.any ? 'Nothing is on hold' : 'No hold has opened yet'}
      action={canSeePolicy && !counts.any && <ButtonLink href="/sources">Go to Sources</ButtonLink>}
    >
      A hold opens when a source reports an exception, or when the gate stops an action.
    </EmptyState>
  );
}

'use client';

import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { count } from '@/lib/core/words';
import { useCase } from './use-case';

/** What a closed case panel holds that should be read before deciding. */
export function CaseHint({ caseKey }: { caseKey: string }): ReactNode {
  const { facts = [], holds = [] } = useCase(caseKey).data ?? {};
  const promises = facts.filter(({ kind }) => kind === 'promise');
  return (
    <>
      {promises.length > 0 && <Badge tone="info">{count(promises.length, 'promise')}</Badge>}
      {holds.length > 0 && <Badge tone="warn">{count(holds.length, 'hold')}</Badge>}
    </>
  );
}

'use client';

import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { useNow } from '@/components/ui/use-now';
import { SECOND } from '@/lib/core/time';
import type { RecordBasis } from '@/lib/sources/record-schema';
import { describeSeconds } from '@/lib/sources/words';

interface Props {
  verifiedAt: string;
  contract: NonNullable<RecordBasis['contract']>;
}

export function RecordAge({ verifiedAt, contract }: Props): ReactNode {
  const { maxAgeSeconds, fetched } = contract;
  const now = useNow();
  const isStale = now !== null && now - Date.parse(verifiedAt) > maxAgeSeconds * SECOND;

  return (
    <>
      {isStale && (
        <State tone="warn" icon={Clock} className="mr-1.5">
          Stale
        </State>
      )}
      {fetched ? 'Fetched' : 'Verified'} <Time value={verifiedAt} />; the limit is{' '}
      {describeSeconds(maxAgeSeconds)}
    </>
  );
}

'use client';

import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Td } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { useNow } from '@/components/ui/use-now';
import { SECOND } from '@/lib/core/time';
import type { Source } from '@/lib/sources/schema';
import { describeSeconds } from '@/lib/sources/words';
import type { PolicyProps } from './policy';
import { PolicyTable } from './policy-table';
import { kindWords, whenMissingWords } from './wording';

export function SourceTable({ policy, onEdit }: PolicyProps): ReactNode {
  return (
    <div>
      <PolicyTable
        kind="source"
        items={policy.sources}
        columns={['Domain', 'Consulted', 'If missing or stale', 'Latest record']}
        describe={({ description, status }) => (
          <>
            {status === 'draft' && <Badge>Draft</Badge>} {description}
          </>
        )}
        onEdit={onEdit}
      >
        {(source) => (
          <>
            <Td>
              <code>{source.domain}</code>
            </Td>
            <Td>
              {kindWords[source.kind]}
              <div className="meta">
                {source.requiredBy.length > 0
                  ? `Required by ${source.requiredBy.join(', ')}`
                  : 'No action requires it'}
              </div>
            </Td>
            <Td>
              {whenMissingWords[source.whenMissing]}
              <div className="meta">
                Stale after {describeSeconds(source.maxAgeSeconds)} ·{' '}
                {source.shape ? 'shape is checked' : 'any shape'}
              </div>
            </Td>
            <Td>
              <LatestRecord source={source} />
            </Td>
          </>
        )}
      </PolicyTable>
      <p className="meta mt-1.5">
        Sources push their records. If a push is lost, the gate cannot tell until the record before
        it goes stale.
      </p>
    </div>
  );
}

function LatestRecord({ source }: { source: Source }): ReactNode {
  const { lastVerifiedAt, maxAgeSeconds } = source;
  const now = useNow();
  if (!lastVerifiedAt) return <span className="meta">None yet</span>;

  const isStale = now !== null && now - Date.parse(lastVerifiedAt) > maxAgeSeconds * SECOND;
  return (
    <>
      <Time value={lastVerifiedAt} />{' '}
      {isStale && (
        <Badge tone="warn" icon={Clock}>
          Stale
        </Badge>
      )}
    </>
  );
}

'use client';

import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Td } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { type Source, sourceConditions } from '@/lib/sources/schema';
import { describeSeconds } from '@/lib/sources/words';
import type { PolicyProps } from './policy';
import { PolicyTable } from './policy-table';
import { ConditionBadge } from './source-condition';
import { kindWords, whenMissingWords } from './wording';

const urgency = ({ condition }: Source): number => sourceConditions.indexOf(condition);

export function SourceTable({ policy, onEdit }: PolicyProps): ReactNode {
  return (
    <PolicyTable
      kind="source"
      items={policy.sources.toSorted((a, b) => urgency(a) - urgency(b))}
      columns={['Records', 'Domain', 'Consulted', 'If missing or stale']}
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
            <ConditionBadge source={source} />
            <div className="meta">
              <Latest source={source} />
            </div>
          </Td>
          <Td className="whitespace-nowrap">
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
        </>
      )}
    </PolicyTable>
  );
}

function Latest({ source }: { source: Source }): ReactNode {
  const { condition, lastFailure, lastVerifiedAt, url } = source;
  if (condition === 'failing' && lastFailure)
    return (
      <>
        Fetch failed <Time value={lastFailure.at} />
      </>
    );
  return (
    <>
      {url ? 'Fetched' : 'Pushed'} {lastVerifiedAt && <Time value={lastVerifiedAt} />}
    </>
  );
}

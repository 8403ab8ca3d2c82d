'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { Time } from '@/components/ui/time';
import { useCan } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import type { GateOperation } from '@/lib/gate/operation-schema';

/** As items of a list: the last ruling for a domain on each of the case's conflicts, before it was authorised. */
export function RulingsBefore({ operation }: { operation: GateOperation }): ReactNode {
  const { case: caseKey, authorizedAt } = operation;
  const enabled = useCan('conflicts.read') && authorizedAt !== null;
  const { data: conflicts = [] } = useApiList(
    'GET /conflicts',
    { query: { case: caseKey } },
    { enabled },
  );

  return conflicts.map(({ id, topic, rulings }) => {
    const ruling = rulings.find(({ ruledAt }) => ruledAt <= (authorizedAt ?? ''));
    if (!ruling || ruling.domains.length === 0) return null;
    return (
      <li key={id} className="wrap-anywhere">
        <b>{ruling.by}</b> ruled on{' '}
        <Link href={`/conflicts/${id}`} prefetch={false} className="link">
          “{topic}”
        </Link>{' '}
        <Time value={ruling.ruledAt} className="meta" />
        <p className="whitespace-pre-wrap text-ink-2">{ruling.reason}</p>
      </li>
    );
  });
}

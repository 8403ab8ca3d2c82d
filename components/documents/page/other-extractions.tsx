import Link from 'next/link';
import type { ReactNode } from 'react';
import { Heading } from '@/components/ui/heading';
import { Time } from '@/components/ui/time';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import type { History } from '@/lib/results/history-schema';
import { documentHref } from '../document-link';
import { DocumentStatus } from '../document-status';

export function OtherExtractions({
  history: { id, otherExtractions },
}: {
  history: History;
}): ReactNode {
  if (otherExtractions.length === 0) return null;

  return (
    <div>
      <Heading>Other extractions</Heading>
      <ul aria-label="Other extractions" className="divide-y">
        {otherExtractions.map(({ extractor, status, receivedAt }) => (
          <li key={extractor} className="flex items-baseline gap-3 py-1.5">
            <Link href={documentHref(id, extractor)} prefetch={false} className="link truncate">
              {extractor ?? UNNAMED_EXTRACTOR}
            </Link>
            <DocumentStatus status={status} />
            <Time value={receivedAt} className="meta ml-auto flex-none" />
          </li>
        ))}
      </ul>
    </div>
  );
}

import { Flag } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Td, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { count } from '@/lib/core/words';
import type { Reason } from '@/lib/documents/schema';
import type { DocumentSummary } from '@/lib/results/schema';
import { documentHref } from '../document-link';
import { DocumentStatus } from '../document-status';
import { Due } from '../due';

/** Most documents in review have one of these, so they set none apart. */
const routine: Reason['code'][] = ['no_threshold', 'no_confidence', 'below_threshold'];

export function DocumentRow({ document }: { document: DocumentSummary }): ReactNode {
  const { id, finalType, extractor, status, amount, dueAt, reviewedBy, reviewedAt } = document;
  const about = [finalType, document.origin, extractor, document.case].filter(Boolean).join(' · ');

  return (
    <Tr className="relative *:py-2 hover:bg-subtle has-focus-visible:bg-fill has-focus-visible:shadow-[inset_2px_0_var(--hp-ink)]">
      <Td>
        <Link
          href={documentHref(id, extractor)}
          prefetch={false}
          title={id}
          className="block scroll-my-14 truncate font-mono font-medium outline-none after:absolute after:inset-0"
        >
          {id}
        </Link>
        <p className="meta truncate">{about}</p>
      </Td>
      <Td>
        <Leading document={document} />
      </Td>
      <Td className="truncate text-right font-medium tabular-nums">{amount?.value}</Td>
      <Td>
        <DocumentStatus status={status} />
        <p className="meta truncate">{describeFields(document)}</p>
      </Td>
      <Td className="text-ink-2">{dueAt && <Due dueAt={dueAt} status={status} />}</Td>
      <Td className="text-ink-2">
        <Time value={document.receivedAt} />
      </Td>
      <Td className="text-ink-2">
        <p className="truncate">{reviewedBy?.name}</p>
        {reviewedAt && <Time value={reviewedAt} className="meta block" />}
      </Td>
    </Tr>
  );
}

function Leading({ document }: { document: DocumentSummary }): ReactNode {
  const { leading, status, reasons = [], rejection } = document;
  const [first, ...others] = leading.map(({ value }) => value);
  const concern = status === 'in_review' && reasons.find(({ code }) => !routine.includes(code));

  if (!concern && !rejection) {
    return (
      <>
        <p className="truncate">{first}</p>
        <p className="meta truncate">{others.join(' · ')}</p>
      </>
    );
  }
  return (
    <>
      <p className="truncate">{[first, ...others].join(' · ')}</p>
      {concern ? (
        <p className="truncate text-xs text-warn">
          <Flag className="mr-1 inline size-3" />
          {concern.detail}
        </p>
      ) : (
        <p className="truncate text-xs text-danger">{rejection}</p>
      )}
    </>
  );
}

function describeFields(document: DocumentSummary): string {
  const { status, fieldCount, checkedCount, correctedCount } = document;
  if (status !== 'reviewed') return count(fieldCount, 'field');

  const unchecked = fieldCount - checkedCount;
  const parts = [
    correctedCount > 0 && `${correctedCount} corrected`,
    unchecked > 0 && `${unchecked} unchecked`,
  ];
  return parts.filter(Boolean).join(', ') || `${fieldCount} checked`;
}

import { EyeOff } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { describeCounts } from '@/components/thresholds/wording';
import { Note } from '@/components/ui/note';
import type { AccuracyReport } from '@/lib/accuracy/schema';
import { count } from '@/lib/core/words';
import { sum } from '@/lib/stats/sum';
import { nameOf } from './extractors/compare';
import type { Focus } from './focus';

interface LeftOutNoteProps {
  report: AccuracyReport;
  hrefOf: (scope: Focus) => string;
  className?: string;
}

export function LeftOutNote({ report, hrefOf, className }: LeftOutNoteProps): ReactNode {
  const { basis, types, leftOut } = report;
  if (leftOut.length === 0) return null;

  const covered = sum(types, (each) => each.documents);
  const missing = sum(leftOut, (each) => each.documents);
  const matters =
    missing > covered ||
    leftOut.some(({ thresholds }) => thresholds.inForce + thresholds.suspended > 0);

  return (
    <Note
      role="note"
      aria-label="Left out"
      tone={matters ? 'warn' : 'neutral'}
      icon={EyeOff}
      className={className}
    >
      <p>
        <b>
          These figures leave out {missing.toLocaleString('en')} of{' '}
          {count(covered + missing, 'document')},
        </b>{' '}
        which other extractors read.
      </p>
      <ul className="flex flex-wrap gap-x-5 gap-y-0.5 pt-0.5">
        {leftOut.map((each) => {
          const { documentType, documents, thresholds } = each;
          const extractor = nameOf(each);
          const href = hrefOf({ basis, extractor, documentType });
          return (
            <li key={href}>
              <Link href={href} prefetch={false} className="link">
                <code>{documentType}</code> read by {extractor}
              </Link>
              : {count(documents, 'document')}, {describeCounts(thresholds)}
            </li>
          );
        })}
      </ul>
    </Note>
  );
}

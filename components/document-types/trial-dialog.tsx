import type { ReactNode } from 'react';
import { DocumentLink } from '@/components/documents/document-link';
import { Dialog } from '@/components/ui/dialog';
import { useCan } from '@/lib/client/me';
import { count } from '@/lib/core/words';
import type { Trial } from '@/lib/documents/document-types/schema';

export function TrialDialog({ trial, onClose }: { trial: Trial; onClose: () => void }): ReactNode {
  const { tried, stopped, examples } = trial;
  const canReview = useCan('reviews.work');
  const title =
    tried === 0
      ? 'There is no document to try them on yet'
      : `These rules would send ${stopped || 'none'} of the last ${count(tried, 'document')} to review`;

  return (
    <Dialog
      title={title}
      description="They were run on what the machine read, leaving flags and confidence aside. Nothing was changed."
      className="max-w-140"
      onClose={onClose}
    >
      <ul className="divide-y border-y empty:hidden">
        {examples.map(({ document, reasons }) => (
          <li key={JSON.stringify(document)} className="py-2 wrap-anywhere">
            <DocumentLink document={document} />
            {reasons.map(({ detail }, index) => (
              <p key={index} className="text-ink-2">
                {detail}
              </p>
            ))}
          </li>
        ))}
      </ul>
      {stopped > examples.length && (
        <p className="meta">
          {count(stopped - examples.length, 'is', 'are')} not shown.
          {canReview && ' A sample is never named before it has been reviewed.'}
        </p>
      )}
    </Dialog>
  );
}

import { ChevronLeft, ChevronRight, ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import type { DocumentView } from '@/lib/documents/schema';
import type { PagePicture } from './draw-page';
import { Marks } from './marks';
import { PageImage } from './page-image';
import type { Pages } from './use-page';
import type { Verdicts } from './use-verdicts';

interface PageViewerProps {
  document: DocumentView;
  pages: Pages;
  verdicts: Verdicts;
}

export function PageViewer({ document, pages, verdicts }: PageViewerProps): ReactNode {
  if (!document.file) {
    return (
      <EmptyState icon={ImageOff} title="No page was sent" className="max-md:py-3">
        Check the values against the original, or wait: a page that the sender attaches appears
        here.
      </EmptyState>
    );
  }

  return (
    <QueryState
      query={pages.query}
      skeleton={<Skeleton className="m-9 h-full min-h-24 max-w-md bg-fill-strong" />}
      noteClassName="m-6"
    >
      {(page) => (
        <>
          <Pager page={page} onTurn={pages.turnTo} />
          <section
            aria-label="Page"
            tabIndex={0}
            className="min-h-0 flex-1 overflow-auto px-4 pt-px pb-5 -outline-offset-2 md:pl-6 @xl:pr-32"
          >
            <div
              className="relative"
              // The whole page where it fits, but a long receipt no narrower than can be read.
              style={{ maxWidth: `max(26rem, (100dvh - 7.25rem) * ${page.aspect})` }}
            >
              <PageImage
                page={page}
                alt={`Page ${page.number} of ${document.documentType} ${document.id}`}
                style={{ aspectRatio: page.aspect }}
                className="w-full rounded-sm bg-white shadow-card ring ring-line-strong"
              />
              <Marks page={page} rows={verdicts.rows} onSelect={verdicts.focus} />
            </div>
          </section>
        </>
      )}
    </QueryState>
  );
}

function Pager({ page, onTurn }: { page: PagePicture; onTurn: Pages['turnTo'] }): ReactNode {
  const { number, pageCount } = page;
  return (
    <div className="flex min-h-8 flex-none items-center gap-1 px-4 md:min-h-11 md:px-6">
      <span className="meta mr-auto tabular-nums">
        Page {number} of {pageCount}
      </span>
      {pageCount > 1 && (
        <>
          <Button
            variant="quiet"
            icon={ChevronLeft}
            aria-label="Previous page"
            shortcut="ArrowLeft"
            disabledReason={number === 1 && 'This is the first page.'}
            onClick={() => onTurn(number - 1)}
          />
          <Button
            variant="quiet"
            icon={ChevronRight}
            aria-label="Next page"
            shortcut="ArrowRight"
            disabledReason={number === pageCount && 'This is the last page.'}
            onClick={() => onTurn(number + 1)}
          />
        </>
      )}
    </div>
  );
}

import Link from 'next/link';
import type { ReactNode } from 'react';
import { typeHref } from '@/components/document-types/type-href';
import { Card } from '@/components/ui/card';
import type { Alarm } from '@/lib/drift/schema';

export function WayBack({ alarm }: { alarm: Alarm }): ReactNode {
  const { suspended, run, segment, documentType } = alarm;
  const thresholds = (
    <Link href="/accuracy/thresholds" className="link">
      Thresholds
    </Link>
  );

  if (!suspended) {
    return (
      <p className="text-ink-2">
        This threshold has since been replaced or taken away. See {thresholds}.
      </p>
    );
  }
  return (
    <Card className="px-4 py-2.5">
      <h2>Getting a threshold back</h2>
      <ol className="mt-1.5 flex list-decimal flex-col gap-1.5 pl-4.5 text-ink-2 marker:text-ink-3">
        <li>
          Look for what the wrong samples share, such as a new layout or scanner. If you change the
          extractor, give it a new name, so that it is measured afresh.
        </li>
        {run.omissions > 0 && (
          <li>
            The extractor left <code>{segment}</code> out of {run.omissions} of them, and no
            threshold stops such a document.{' '}
            <Link href={typeHref(documentType)} className="link">
              Declare the field required
            </Link>{' '}
            if it should always be there.
          </li>
        )}
        <li>
          Keep reviewing samples. Certification has started again, without the earlier labels.
        </li>
        <li>
          {thresholds} shows how many more it needs. Activate the next offer there, or set an
          uncertified threshold by hand.
        </li>
      </ol>
    </Card>
  );
}

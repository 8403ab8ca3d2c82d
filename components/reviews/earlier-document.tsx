import type { ReactNode } from 'react';
import { DocumentLink } from '@/components/documents/document-link';
import { Time } from '@/components/ui/time';
import { Viewer } from '@/components/viewer/viewer';
import { useApiQuery } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import { type DocumentView, UNNAMED_EXTRACTOR } from '@/lib/documents/schema';

/** The document that this one repeats, if it does. */
export function useEarlier({ reasons }: DocumentView): DocumentView | undefined {
  const earlier = reasons?.find((reason) => reason.earlier)?.earlier;
  const request = {
    params: { id: earlier?.id ?? '' },
    query: { extractor: earlier?.extractor ?? UNNAMED_EXTRACTOR },
  };
  return useApiQuery('GET /documents/{id}', request, { enabled: earlier !== undefined }).data;
}

interface EarlierPageProps {
  document: DocumentView;
  focused: string | null;
  onSelect: (name: string) => void;
}

export function EarlierPage({ document, focused, onSelect }: EarlierPageProps): ReactNode {
  const { status, receivedAt, fields } = document;
  const marks = fields.map((field) => ({ ...field, tone: undefined, word: undefined }));

  return (
    <Half
      label="The earlier document"
      heading={
        <>
          <b className="font-medium text-ink">Earlier:</b> <DocumentLink document={document} />,{' '}
          <Time value={receivedAt} />, {humanize(status).toLowerCase()}
        </>
      }
    >
      <Viewer
        document={document}
        marks={marks}
        focused={focused}
        onSelect={onSelect}
        keys={false}
      />
    </Half>
  );
}

interface HalfProps {
  label: string;
  heading: ReactNode;
  children: ReactNode;
}

export function Half({ label, heading, children }: HalfProps): ReactNode {
  return (
    <section
      aria-label={label}
      className="@container flex min-h-0 min-w-0 flex-1 flex-col not-first:border-l"
    >
      <p className="meta flex-none truncate border-b bg-surface px-4 py-2">{heading}</p>
      {children}
    </section>
  );
}

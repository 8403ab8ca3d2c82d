import type { ReactNode } from 'react';
import type { Citation } from '@/lib/evidence/claim-schema';
import { nameSource } from '@/lib/evidence/words';

/** A link only to a web address, which shows on hover and on paper. Any other stays text. */
export function SourceName({ source }: { source: Pick<Citation, 'name' | 'url'> }): ReactNode {
  const { name, url } = source;
  const address = name && url;
  if (!url || !/^https?:\/\//i.test(url)) {
    return (
      <>
        {nameSource(source)}
        {address && <code className="text-ink-3"> {address}</code>}
      </>
    );
  }

  return (
    <>
      <a href={url} title={url} target="_blank" rel="noreferrer" className="link">
        {nameSource(source)}
      </a>
      {address && <span className="meta not-print:hidden"> {address}</span>}
    </>
  );
}

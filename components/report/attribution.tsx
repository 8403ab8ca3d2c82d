import type { ReactNode } from 'react';
import { SourceName } from '@/components/evidence/source-name';
import type { Citation } from '@/lib/evidence/claim-schema';
import { printDates } from '@/lib/evidence/words';

/** Where a statement comes from, within a line of text. */
export function Attribution({ source }: { source: Citation }): ReactNode {
  return (
    <span className="text-xs text-ink-3">
      (<SourceName source={source} />, {printDates(source)}, {source.grade ?? 'ungraded'}
      {source.excerptCheck?.found === false && <b className="text-danger">, excerpt not found</b>})
    </span>
  );
}

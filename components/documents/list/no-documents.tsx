import { Files, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button-link';
import { EmptyState } from '@/components/ui/empty-state';
import { useCan } from '@/lib/client/me';

interface NoDocumentsProps {
  isFiltered: boolean;
  /** A search has older documents still to read. */
  isUnfinished: boolean;
}

export function NoDocuments({ isFiltered, isUnfinished }: NoDocumentsProps): ReactNode {
  const canImport = useCan('documents.send');

  if (isUnfinished) {
    return (
      <EmptyState icon={SearchX} title="Nothing in the newest documents">
        Search on, or narrow the search by type or date. A whole identifier is found at once,
        however old.
      </EmptyState>
    );
  }
  if (isFiltered) {
    return (
      <EmptyState icon={SearchX} title="No document matches">
        Widen or clear the filters.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={Files}
      title="No documents yet"
      action={canImport && <ButtonLink href="/import">Import files</ButtonLink>}
    >
      Every extraction that is sent or imported is listed here, with its final values.
    </EmptyState>
  );
}

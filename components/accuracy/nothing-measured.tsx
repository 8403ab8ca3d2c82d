import { Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { FirstImport } from '@/components/overview/first-step';
import { ButtonLink } from '@/components/ui/button-link';
import { CommandBlock } from '@/components/ui/command-block';
import { EmptyState } from '@/components/ui/empty-state';
import type { Basis } from '@/lib/accuracy/schema';
import { useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';

const labelledLine = `{"id": "r-1", "documentType": "receipt",
 "fields": [{"name": "total", "value": "8.00", "confidence": 0.91, "truth": "9.00"}]}`;

interface NothingMeasuredProps {
  basis: Basis;
  extractor: string | null;
}

export function NothingMeasured({ basis, extractor }: NothingMeasuredProps): ReactNode {
  if (extractor) {
    return (
      <EmptyState icon={Target} title={`No ${basis} documents from ${extractor}`}>
        Choose another extractor.
      </EmptyState>
    );
  }
  if (basis === 'production') return <NoProduction />;

  return (
    <EmptyState
      icon={Target}
      title="No validation set yet"
      action={
        <CommandBlock
          label="example document"
          command={labelledLine.replace('\n', '')}
          className="max-w-2xl text-left"
        />
      }
    >
      Documents whose fields carry their <code>truth</code> are measured at once, without a review.
      Put lines like this in a file, and run <code>holdpoint import</code> on it.
    </EmptyState>
  );
}

function NoProduction(): ReactNode {
  const validation = useApiQuery('GET /accuracy', { query: { basis: 'validation' } }).data;
  const labels = validation?.overall.labels;
  const toValidation = labels ? (
    <ButtonLink variant="primary" href="/accuracy?basis=validation">
      See the validation figures, from {count(labels, 'label')}
    </ButtonLink>
  ) : null;

  return (
    <EmptyState
      icon={Target}
      title="No production documents to measure"
      action={labels === 0 ? <FirstImport className="max-w-2xl" /> : toValidation}
    >
      Accuracy in production comes from reviewing a random sample of the documents that arrive.
    </EmptyState>
  );
}

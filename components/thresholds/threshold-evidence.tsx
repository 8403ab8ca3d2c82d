import type { ReactNode } from 'react';
import type { Focus } from '@/components/accuracy/focus';
import { ReliabilityCard } from '@/components/accuracy/plots/reliability-card';
import { useApiQuery } from '@/lib/client/use-api';

/** How often one field is right at each confidence, on the basis that has more labels for it. */
export function ThresholdEvidence(field: Omit<Focus, 'basis'>): ReactNode {
  const sampled = useLabels({ ...field, basis: 'production' });
  const validated = useLabels({ ...field, basis: 'validation' });
  const basis = validated > sampled ? 'validation' : 'production';

  return (
    <div className="space-y-1 lg:sticky lg:top-0">
      <ReliabilityCard focus={{ ...field, basis }} />
      {sampled + validated > 0 && (
        <p className="meta">
          From {basis === 'validation' ? 'validation sets' : 'random samples'}. A threshold picked
          from this picture tends to do worse on new documents than it does here.
        </p>
      )}
    </div>
  );
}

function useLabels(query: Focus): number {
  return (
    useApiQuery('GET /accuracy/reliability', { query }, { keepPrevious: true }).data?.labels ?? 0
  );
}

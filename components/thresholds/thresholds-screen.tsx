'use client';

import { parseAsString, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { AccuracyFrame } from '@/components/accuracy/accuracy-frame';
import { DriftNotes } from '@/components/drift/drift-notes';
import { ButtonLink } from '@/components/ui/button-link';
import { EmptyState } from '@/components/ui/empty-state';
import { Select } from '@/components/ui/input';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import { useApiQuery } from '@/lib/client/use-api';
import type { TypeThresholds } from '@/lib/documents/thresholds/schema';
import { FirstSteps } from './first-steps';
import { furthestOf, progressOf } from './progress';
import { useThresholds } from './threshold-cells';
import { TypeCard } from './type-card';

export function ThresholdsScreen(): ReactNode {
  const [{ type, extractor }, show] = useQueryStates(
    { type: parseAsString, extractor: parseAsString },
    { history: 'push' },
  );
  const names = useThresholds().data?.types.map(({ documentType }) => documentType) ?? [];
  const query = useApiQuery('GET /thresholds', { query: { extractor: extractor || undefined } });

  const picker = names.length > 1 && (
    <Select
      aria-label="Document type"
      value={type ?? ''}
      onChange={({ target }) => void show({ type: target.value || null, extractor: null })}
      className="h-button w-auto max-w-60"
    >
      <option value="">All types</option>
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );

  return (
    <AccuracyFrame current="thresholds" aside={picker}>
      <DriftNotes className="rounded-lg border bg-subtle px-3 py-2.5" />
      <QueryState query={query} skeleton={<Skeleton className="h-96 rounded-lg" />}>
        {(report) => {
          const types = report.types.filter(({ documentType }) => !type || documentType === type);
          if (types.length === 0 && (type || extractor)) return <NothingThere />;
          return (
            <Types
              types={types}
              onExtractor={(type, extractor) => void show({ type, extractor })}
            />
          );
        }}
      </QueryState>
    </AccuracyFrame>
  );
}

interface TypesProps {
  types: TypeThresholds[];
  onExtractor: (type: string, extractor: string) => void;
}

function Types({ types, onExtractor }: TypesProps): ReactNode {
  // A team whose threshold is suspended has been all the way, and needs the alarm more.
  const knowsTheWay = types.some((type) => progressOf(type).covered || type.counts.suspended > 0);
  return (
    <>
      {!knowsTheWay && <FirstSteps type={furthestOf(types)} />}
      {types.map((type) => (
        <TypeCard
          key={type.documentType}
          type={type}
          isAlone={types.length === 1}
          onExtractor={(extractor) => onExtractor(type.documentType, extractor)}
        />
      ))}
      {types.length > 0 && (
        <p className="meta max-w-4xl">
          A label counts here if it is a trial: a random sample or validation document without a
          flag, with a confidence for the field. Samples and validation documents are counted apart.
          Where the two routes are sampled at different rates, only some samples are trials, so it
          can take more reviews than the number shown.
        </p>
      )}
    </>
  );
}

function NothingThere(): ReactNode {
  return (
    <EmptyState
      title="No such documents have arrived"
      action={<ButtonLink href="/accuracy/thresholds">Show all types</ButtonLink>}
    >
      Thresholds belong to one type and extractor, and appear here with its first document.
    </EmptyState>
  );
}

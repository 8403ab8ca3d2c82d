'use client';

import { ArrowLeft, CircleCheck } from 'lucide-react';
import { useQueryStates } from 'nuqs';
import { type ReactNode, useRef } from 'react';
import { ButtonLink } from '@/components/ui/button-link';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import { type Basis, errorKinds } from '@/lib/accuracy/schema';
import { useApiList } from '@/lib/client/use-api';
import { count, humanize } from '@/lib/core/words';
import { WINDOW_DAYS } from '@/lib/documents/periods';
import { AccuracyFrame } from '../accuracy-frame';
import { BarSelect } from '../bar-select';
import { accuracyHref } from '../use-address';
import { errorParsers } from './error-filters';
import { ErrorTable } from './error-table';
import { FilterChips } from './filter-chips';

const sources: Record<Basis, string> = {
  production: `From the samples that count, in the last ${WINDOW_DAYS} days. Errors outside the sample are not listed.`,
  validation: 'From documents sent with their true values.',
};

export function ErrorsScreen(): ReactNode {
  const [filters, setFilters] = useQueryStates(errorParsers);
  const { basis, extractor, documentType, segment, kind, bin, accepted, from, to } = filters;
  const heading = useRef<HTMLHeadingElement>(null);
  const list = useApiList('GET /accuracy/errors', {
    query: {
      basis,
      extractor: extractor || undefined,
      documentType: documentType || undefined,
      segment: segment || undefined,
      kind: kind ?? undefined,
      bin: bin ?? undefined,
      accepted: accepted?.toString(),
      from: from?.toISOString(),
      to: to?.toISOString(),
    },
  });

  const back = (
    <ButtonLink href={accuracyHref({ basis, extractor, documentType, segment })} variant="quiet">
      <ArrowLeft /> Back to the figures
    </ButtonLink>
  );

  return (
    <AccuracyFrame current={basis} aside={back}>
      <header>
        <h2 ref={heading} tabIndex={-1} className="text-base outline-none">
          Wrong values
        </h2>
        <p className="text-ink-2">{sources[basis]} Newest first.</p>
      </header>
      <div className="flex flex-wrap justify-between gap-2">
        <FilterChips
          filters={filters}
          onRemove={(name) => {
            // The button is about to go, and would take the keyboard's place with it.
            heading.current?.focus();
            void setFilters({ [name]: null });
          }}
        />
        <div className="ml-auto flex gap-2">
          <BarSelect
            label="Kind"
            none="Every kind"
            options={errorKinds}
            print={humanize}
            value={kind}
            onChange={(chosen) => void setFilters({ kind: chosen })}
          />
          <BarSelect
            label="Route"
            none="Either route"
            options={['true', 'false']}
            print={(option) => (option === 'true' ? 'Accepted' : 'Reviewed')}
            value={accepted?.toString()}
            onChange={(chosen) => void setFilters({ accepted: chosen ? chosen === 'true' : null })}
          />
        </div>
      </div>
      <QueryState query={list} skeleton={<Skeleton className="h-96 rounded-lg" />}>
        {(errors) =>
          errors.length === 0 ? (
            <EmptyState icon={CircleCheck} title="No wrong values here">
              No label that matches was found wrong. Remove a filter to see others.
            </EmptyState>
          ) : (
            <>
              <Card>
                <ErrorTable errors={errors} basis={basis} />
                <LoadMore paging={list} />
              </Card>
              <p role="status" className="meta">
                {list.hasNextPage && 'The newest '}
                {count(errors.length, 'wrong value')}
              </p>
            </>
          )
        }
      </QueryState>
    </AccuracyFrame>
  );
}

'use client';

import { parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { Select } from '@/components/ui/input';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import { Tabs } from '@/components/ui/tabs';
import { type AccuracyReport, bases, type Basis } from '@/lib/accuracy/schema';
import { useApiQuery } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import { WINDOW_DAYS } from '@/lib/documents/periods';
import { SampleProgress, ValidationSets } from './coverage';
import { Headline } from './headline';
import { NothingMeasured } from './nothing-measured';
import { SegmentTable } from './segment-table';

const parsers = {
  basis: parseAsStringLiteral(bases).withDefault('production'),
  extractor: parseAsString,
};

const sources: Record<Basis, string> = {
  production: `From random samples of the last ${WINDOW_DAYS} days`,
  validation: 'From documents sent with their true values',
};

const skeleton = (
  <>
    <Skeleton className="h-48 rounded-lg" />
    <Skeleton className="h-96 rounded-lg" />
  </>
);

export function AccuracyScreen(): ReactNode {
  const [{ basis, extractor }, setAddress] = useQueryStates(parsers);
  const query = useApiQuery('GET /accuracy', {
    query: { basis, extractor: extractor ?? undefined },
  });
  const extractors = new Set([
    ...(query.data?.extractors ?? []),
    ...(extractor ? [extractor] : []),
  ]);
  const tabs = bases.map((each) => ({
    label: humanize(each),
    href: `/accuracy?basis=${each}`,
    current: each === basis,
  }));

  return (
    <Page>
      <Bar>
        <BarTitle className="mr-4">Accuracy</BarTitle>
        <Tabs label="Basis" tabs={tabs} />
        <span className="meta ml-auto whitespace-normal">{sources[basis]} · 95% intervals</span>
        {(extractor || extractors.size > 1) && (
          <Select
            aria-label="Extractor"
            value={extractor ?? ''}
            onChange={(event) => void setAddress({ extractor: event.target.value || null })}
            className="ml-2 h-button w-auto max-w-60"
          >
            <option value="">Newest extractors</option>
            {[...extractors].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        )}
      </Bar>
      <Body className="gap-4 pt-4">
        <QueryState query={query} skeleton={skeleton}>
          {(report) =>
            report.types.length > 0 ? (
              <Report report={report} />
            ) : (
              <NothingMeasured basis={basis} extractor={extractor} />
            )
          }
        </QueryState>
      </Body>
    </Page>
  );
}

function Report({ report }: { report: AccuracyReport }): ReactNode {
  const { basis, types } = report;
  return (
    <>
      <div className="grid gap-4 *:min-w-0 lg:grid-cols-[2fr_3fr]">
        <Headline report={report} />
        {basis === 'production' ? (
          <SampleProgress types={types} />
        ) : (
          <ValidationSets types={types} />
        )}
      </div>
      <SegmentTable report={report} />
      <p className="meta">
        A segment is one field of one document type, and a label is one value whose truth is known.{' '}
        {report.escape.labels > 0 &&
          'Escape is the share of wrong values in documents that were accepted without review. '}
        {basis === 'production'
          ? 'Values that are unreadable, overdue or still in review are left out of the estimate, and count both ways in the interval.'
          : 'These figures are never pooled with production, whose documents may differ.'}
      </p>
    </>
  );
}

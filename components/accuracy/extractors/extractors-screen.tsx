'use client';

import { GitCompareArrows, Info } from 'lucide-react';
import { parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button-link';
import { EmptyState } from '@/components/ui/empty-state';
import { Note } from '@/components/ui/note';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import { bases, type Basis } from '@/lib/accuracy/schema';
import { useApiQuery } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import { AccuracyFrame } from '../accuracy-frame';
import { BarSelect } from '../bar-select';
import { DAGGER_NOTE } from '../rate-cells';
import { nameOf } from './compare';
import { TypeVersions } from './type-versions';

const parsers = {
  basis: parseAsStringLiteral(bases).withDefault('production'),
  documentType: parseAsString,
  extractor: parseAsString,
  against: parseAsString,
};

/** How many types show their fields at once. */
const OPEN_TYPES = 3;

const cautions: Record<Basis, string> = {
  production:
    'Each extractor read different documents, at different times, so a difference may come from the documents. To be sure, send one validation set through both.',
  validation:
    'Each extractor is scored on the documents that were sent under its name. Unless those were the same set, a difference may come from the documents.',
};

export function ExtractorsScreen(): ReactNode {
  const [{ basis, documentType, ...wanted }, setAddress] = useQueryStates(parsers);
  const query = useApiQuery('GET /accuracy/extractors', { query: { basis } });
  const all = query.data?.types ?? [];
  const types = all
    .filter((type) => type.documentType === (documentType ?? type.documentType))
    .sort((one, other) => Number(other.extractors.length > 1) - Number(one.extractors.length > 1));
  const names = [...new Set(types.flatMap(({ extractors }) => extractors.map(nameOf)))];
  const canCompare = types.some(({ extractors }) => extractors.length > 1);
  const hasUnknown = types.some(({ extractors }) => extractors.some(({ unknown }) => unknown > 0));

  const aside = (
    <>
      <BarSelect
        label="Basis"
        options={bases}
        print={humanize}
        value={basis}
        onChange={(chosen) => void setAddress({ basis: chosen })}
      />
      <BarSelect
        label="Type"
        none="All types"
        options={all.map((type) => type.documentType)}
        value={documentType}
        onChange={(chosen) => void setAddress({ documentType: chosen })}
      />
    </>
  );

  const pickers = (
    <div className="flex flex-wrap items-center gap-2">
      Compare
      <BarSelect
        label="Compare"
        none="The newest"
        options={names}
        value={wanted.extractor}
        onChange={(chosen) => void setAddress({ extractor: chosen })}
      />
      with
      <BarSelect
        label="With"
        none="The one before"
        options={names}
        value={wanted.against}
        onChange={(chosen) => void setAddress({ against: chosen })}
      />
    </div>
  );

  return (
    <AccuracyFrame current="extractors" aside={aside}>
      <QueryState query={query} skeleton={<Skeleton className="h-96 rounded-lg" />}>
        {() =>
          types.length === 0 ? (
            <NoExtractors basis={basis} />
          ) : (
            <>
              {canCompare && pickers}
              <Note icon={Info}>
                {canCompare
                  ? `${cautions[basis]} Where 95% intervals overlap, a difference may exist that these labels cannot show.`
                  : 'Name the version in each document’s "extractor". Once a type has two, they are compared here field by field.'}
              </Note>
              {types.map((type, index) => (
                <TypeVersions
                  key={type.documentType}
                  basis={basis}
                  type={type}
                  wanted={wanted}
                  startsOpen={index < OPEN_TYPES}
                />
              ))}
              {hasUnknown && <p className="meta">{DAGGER_NOTE}</p>}
            </>
          )
        }
      </QueryState>
    </AccuracyFrame>
  );
}

function NoExtractors({ basis }: { basis: Basis }): ReactNode {
  const other: Basis = basis === 'production' ? 'validation' : 'production';
  return (
    <EmptyState
      icon={GitCompareArrows}
      title={`No ${basis} documents to compare`}
      action={<ButtonLink href={`/accuracy/extractors?basis=${other}`}>Look at {other}</ButtonLink>}
    >
      Each <code>extractor</code> that documents name is measured apart, and shown here beside the
      others of its type.
    </EmptyState>
  );
}

'use client';

import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button-link';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import type { Basis } from '@/lib/accuracy/schema';
import { useApiQuery } from '@/lib/client/use-api';
import { WINDOW_DAYS } from '@/lib/documents/periods';
import { AccuracyFrame } from './accuracy-frame';
import { BarSelect } from './bar-select';
import { CsvLink } from './csv-link';
import { Dashboard } from './dashboard';
import { LeftOutNote } from './left-out-note';
import { NothingMeasured } from './nothing-measured';
import { accuracyHref, reportHref, useAddress } from './use-address';

const sources: Record<Basis, string> = {
  production: `Random samples of ${WINDOW_DAYS} days`,
  validation: 'Sent with their true values',
};

const skeleton = (
  <>
    <Skeleton className="h-72 rounded-lg" />
    <Skeleton className="h-96 rounded-lg" />
  </>
);

export function AccuracyScreen(): ReactNode {
  const [{ basis, extractor }, setAddress] = useAddress();
  const scope = { basis, extractor: extractor || undefined };
  const query = useApiQuery('GET /accuracy', { query: scope });
  const { extractors = [], types = [] } = query.data ?? {};

  const aside = (
    <>
      <span className="meta mr-1 max-md:hidden">{sources[basis]} · 95% intervals</span>
      {(extractor || extractors.length > 1) && (
        <BarSelect
          label="Extractor"
          none="Newest extractors"
          options={extractors}
          value={extractor}
          onChange={(chosen) => void setAddress({ extractor: chosen })}
        />
      )}
      {types.length > 0 && (
        <>
          <ButtonLink href={reportHref(scope)} prefetch={false}>
            <FileText /> Report
          </ButtonLink>
          <CsvLink scope={scope} />
        </>
      )}
    </>
  );

  return (
    <AccuracyFrame current={basis} aside={aside}>
      <QueryState query={query} skeleton={skeleton}>
        {(report) => (
          <>
            <LeftOutNote
              report={report}
              hrefOf={accuracyHref}
              className="[&_ul]:max-h-24 [&_ul]:overflow-y-auto"
            />
            {report.types.length > 0 ? (
              <Dashboard report={report} />
            ) : (
              <NothingMeasured
                basis={basis}
                extractor={
                  extractor ?? (report.leftOut.length > 0 ? 'the newest extractors' : null)
                }
              />
            )}
          </>
        )}
      </QueryState>
    </AccuracyFrame>
  );
}

'use client';

import { ArrowLeft, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { ButtonLink } from '@/components/ui/button-link';
import { Bar, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { BarSelect } from '../bar-select';
import { CsvLink } from '../csv-link';
import { accuracyHref, useAddress } from '../use-address';
import { AccuracyReport } from './accuracy-report';
import { useReport } from './use-report';

export function ReportScreen(): ReactNode {
  const [address, setAddress] = useAddress();
  const scope = {
    basis: address.basis,
    extractor: address.extractor || undefined,
    documentType: address.documentType || undefined,
  };
  const query = useReport(scope);

  return (
    <Page className="print:block">
      <Bar className="print:hidden">
        <ButtonLink href={accuracyHref(scope)} variant="quiet" className="mr-auto -ml-2">
          <ArrowLeft /> Accuracy
        </ButtonLink>
        <BarSelect
          label="Type"
          none="All types"
          options={query.data?.accuracy.types.map(({ documentType }) => documentType) ?? []}
          value={scope.documentType}
          onChange={(documentType) => void setAddress({ documentType })}
        />
        <BarSelect
          label="Extractor"
          none="Newest extractors"
          options={query.data?.accuracy.extractors ?? []}
          value={scope.extractor}
          onChange={(extractor) => void setAddress({ extractor })}
        />
        {query.data && (
          <>
            <CsvLink scope={scope} />
            <Button icon={Printer} shortcut="P" onClick={() => window.print()}>
              Print
            </Button>
          </>
        )}
      </Bar>
      <Body className="print:block print:overflow-visible print:p-0 print:outline-none">
        <QueryState query={query} skeleton={<SkeletonLines lines={12} />}>
          {(parts) => <AccuracyReport scope={scope} parts={parts} readAt={query.dataUpdatedAt} />}
        </QueryState>
      </Body>
    </Page>
  );
}

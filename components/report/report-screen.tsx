'use client';

import { ArrowLeft, Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { caseHref } from '@/components/case/case-link';
import { useCase } from '@/components/case/use-case';
import { Button } from '@/components/ui/button';
import { buttonClasses } from '@/components/ui/button-classes';
import { ButtonLink } from '@/components/ui/button-link';
import { Bar, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { apiUrl } from '@/lib/client/api';
import { buildReport } from '@/lib/evidence/report';
import { CaseReport } from './case-report';

export function ReportScreen({ caseKey }: { caseKey: string }): ReactNode {
  const query = useCase(caseKey);

  return (
    <Page className="print:block">
      <Bar className="print:hidden">
        <ButtonLink href={caseHref(caseKey)} variant="quiet" className="mr-auto -ml-2">
          <ArrowLeft /> Case
        </ButtonLink>
        {query.data && (
          <>
            <a
              href={apiUrl('GET /cases/{key}/report', { params: { key: caseKey } })}
              download={`${caseKey}.md`}
              className={buttonClasses('default')}
            >
              <Download /> Markdown
            </a>
            <Button icon={Printer} shortcut="P" onClick={() => window.print()}>
              Print
            </Button>
          </>
        )}
      </Bar>
      <Body className="print:block print:overflow-visible print:p-0 print:outline-none">
        <QueryState query={query} skeleton={<SkeletonLines lines={12} />}>
          {(file) => (
            <CaseReport
              caseKey={file.key}
              report={buildReport(file)}
              readAt={query.dataUpdatedAt}
            />
          )}
        </QueryState>
      </Body>
    </Page>
  );
}

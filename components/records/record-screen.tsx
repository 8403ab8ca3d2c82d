'use client';

import type { ReactNode } from 'react';
import { CaseHint } from '@/components/case/case-hint';
import { CasePanel } from '@/components/case/case-panel';
import { CopyableId } from '@/components/ui/copyable-id';
import { Detail } from '@/components/ui/detail';
import { BarTitle, Body } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Question } from '@/components/ui/question';
import { SkeletonLines } from '@/components/ui/skeleton';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import type { RecordInDetail } from '@/lib/records/tending-schema';
import { namePlace } from '@/lib/sources/words';
import { FetchButton } from './fetch-button';
import { PastVersion } from './past-version';
import { RecordMatter } from './record-matter';
import { RecordOrigin } from './record-origin';
import { VerifyButton } from './verify-button';
import { VersionHistory } from './version-history';
import { VoidButton } from './void-button';

export function RecordScreen({ id }: { id: string }): ReactNode {
  const query = useApiQuery('GET /records/{id}', { params: { id } });
  const caseKey = query.data?.asked.case;

  return (
    <Detail
      bar={
        <>
          <BarTitle as="h2">Record</BarTitle>
          <CopyableId value={id} label="record id" className="max-w-40 max-md:hidden" />
          <span className="flex-1" />
          {query.data && <Tending detail={query.data} />}
        </>
      }
      panel={caseKey && <CasePanel caseKey={caseKey} />}
      panelHint={caseKey && <CaseHint caseKey={caseKey} />}
    >
      <Body className="*:max-w-4xl">
        <QueryState query={query} skeleton={<SkeletonLines lines={8} />}>
          {(detail) => <Version detail={detail} />}
        </QueryState>
      </Body>
    </Detail>
  );
}

function Version({ detail }: { detail: RecordInDetail }): ReactNode {
  const { asked, record } = detail;
  return (
    <>
      <Question title={namePlace(asked.source, asked.scope ?? asked.case)}>
        <RecordOrigin detail={detail} />
      </Question>
      {record?.id === asked.id ? (
        <RecordMatter detail={detail} record={record} />
      ) : (
        <PastVersion detail={detail} />
      )}
      <VersionHistory detail={detail} />
    </>
  );
}

function Tending({ detail }: { detail: RecordInDetail }): ReactNode {
  const { asked, record, contract, ownerRefusal } = detail;
  const tends = useCan('records.tend');
  const whyNotVerify = record?.id === asked.id ? null : 'This is not the current version.';

  return (
    <>
      {contract?.fetched && (
        <FetchButton source={asked.source} caseKey={asked.case} scope={asked.scope} />
      )}
      {tends && !contract?.fetched && !asked.voidedAt && (
        <VerifyButton record={asked} refusal={ownerRefusal ?? whyNotVerify} />
      )}
      {tends && !asked.voidedAt && <VoidButton detail={detail} />}
    </>
  );
}

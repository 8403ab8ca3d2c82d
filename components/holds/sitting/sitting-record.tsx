'use client';

import type { ReactNode } from 'react';
import { CaseHint } from '@/components/case/case-hint';
import { CasePanel } from '@/components/case/case-panel';
import { PastVersion } from '@/components/records/past-version';
import { RecordMatter } from '@/components/records/record-matter';
import { RecordOrigin } from '@/components/records/record-origin';
import { Detail } from '@/components/ui/detail';
import { BarTitle, Body } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Question } from '@/components/ui/question';
import { SkeletonLines } from '@/components/ui/skeleton';
import { useApiQuery } from '@/lib/client/use-api';
import type { RecordInDetail } from '@/lib/records/tending-schema';
import { namePlace } from '@/lib/sources/words';
import { holdQueue } from '../views';
import { nextToSign } from './next-to-sign';
import { useSitting } from './sitting';

export function SittingRecord({ id }: { id: string }): ReactNode {
  const query = useApiQuery('GET /records/{id}', { params: { id } });
  const left = useApiQuery('GET /overview').data?.signatures?.mine;
  const { signed } = useSitting();
  const caseKey = query.data?.asked.case;

  return (
    <Detail
      backHref={holdQueue.href('sign')}
      bar={
        <>
          <BarTitle as="h2">Signing</BarTitle>
          <span className="meta ml-auto">
            {signed.length > 0 && `${signed.length} signed, `}
            {left !== undefined && `${left} to go`}
          </span>
        </>
      }
      panel={caseKey && <CasePanel caseKey={caseKey} />}
      panelHint={caseKey && <CaseHint caseKey={caseKey} />}
    >
      <Body>
        <QueryState query={query} skeleton={<SkeletonLines lines={8} />}>
          {(detail) => <Turn detail={detail} />}
        </QueryState>
      </Body>
    </Detail>
  );
}

function Turn({ detail }: { detail: RecordInDetail }): ReactNode {
  const { asked, record, lastSigned, refusal, disputed } = detail;
  const { waiting = [], signed, moveOn } = useSitting();
  const name = namePlace(asked.source, asked.scope ?? asked.case);
  const isToSign = record && lastSigned?.record.id !== record.id && !refusal && !disputed;

  const next = nextToSign(waiting, asked);
  const outcome = next
    ? `Then comes ${next.case === asked.case ? (next.scope ?? next.source) : `case ${next.case}`}`
    : 'This is the last one';

  return (
    <>
      <Question title={isToSign ? `Sign ${name}?` : name}>
        <RecordOrigin detail={detail} />
      </Question>
      {record ? (
        <RecordMatter
          detail={detail}
          record={record}
          signing={{ outcome, carried: signed.at(-1), onSigned: moveOn }}
        />
      ) : (
        <PastVersion detail={detail} />
      )}
    </>
  );
}

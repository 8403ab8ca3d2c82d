import type { ReactNode } from 'react';
import { CaseLink } from '@/components/case/case-link';
import type { RecordInDetail } from '@/lib/records/tending-schema';
import { SourceLink } from './source-link';

export function RecordOrigin({ detail }: { detail: RecordInDetail }): ReactNode {
  const { asked, contract } = detail;
  return (
    <>
      What <SourceLink source={asked.source} /> says about case <CaseLink caseKey={asked.case} />.
      {contract && ` The owners of ${contract.domain} answer for it.`}
    </>
  );
}

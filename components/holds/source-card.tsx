'use client';

import type { ReactNode } from 'react';
import { FetchButton } from '@/components/records/fetch-button';
import { RefusalFooter } from '@/components/records/refusal-footer';
import { SourceLink } from '@/components/records/source-link';
import { VerifyButton } from '@/components/records/verify-button';
import { Card, CardFooter } from '@/components/ui/card';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import type { HoldInDetail } from '@/lib/gate/hold-schema';
import { whyNotAnswer } from '@/lib/holds/moves';
import type { WhenMissing } from '@/lib/sources/schema';
import { AttestButton } from './attest-button';
import { HoldMoves } from './hold-moves';

const untilItAnswers: Record<WhenMissing, string> = {
  fail_closed: 'Without a sound record the gate blocks, and nobody can attest in its place.',
  surface_to_owner: 'Without a sound record, an owner may attest its state for one operation.',
  fail_open: 'It fails open for some actions, but cannot do so here.',
};

/** For an open hold that waits on its source, and that no signature would lift. */
export function SourceCard({ hold, source }: { hold: HoldInDetail; source: string }): ReactNode {
  const { contract, record, code } = hold;
  const readsSources = useCan('sources.read');
  const refusal = whyNotAnswer(hold);
  if (!contract) return null;

  const fetchAgain = contract.fetched && readsSources && (
    <FetchButton source={source} caseKey={hold.case} scope={hold.scope} />
  );

  return (
    <Card decision={!record} aria-label="Source">
      <div className="px-4 py-3">
        <h2>Waiting for the source</h2>
        <p className="text-ink-2">
          <SourceLink source={source} />{' '}
          {contract.fetched ? 'is fetched by the server.' : 'sends its own records.'}{' '}
          {code === 'record_disputed'
            ? 'It must send a later version, or an owner must void this one on the record’s page.'
            : untilItAnswers[contract.whenMissing]}
          {!contract.fetched && ' An owner can also enter a record by hand, on the source’s page.'}
        </p>
      </div>
      {refusal ? (
        <RefusalFooter reason={refusal.reason}>{fetchAgain}</RefusalFooter>
      ) : (
        <CardFooter>
          {fetchAgain}
          {record && code === 'record_stale' && !contract.fetched && (
            <Reverify recordId={record.id} />
          )}
          {contract.whenMissing === 'surface_to_owner' && (
            <AttestButton hold={hold} source={source} />
          )}
          <HoldMoves hold={hold} version={record?.version} />
        </CardFooter>
      )}
    </Card>
  );
}

/** Only the record says whether this person is an owner, who may verify, or a deputy. */
function Reverify({ recordId }: { recordId: string }): ReactNode {
  const { data } = useApiQuery(
    'GET /records/{id}',
    { params: { id: recordId } },
    { keepPrevious: true },
  );
  return data && <VerifyButton record={data.asked} refusal={data.ownerRefusal} />;
}

'use client';

import { Check, OctagonPause, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CaseHint } from '@/components/case/case-hint';
import { CasePanel } from '@/components/case/case-panel';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button-link';
import { CopyableId } from '@/components/ui/copyable-id';
import { Detail } from '@/components/ui/detail';
import { Note } from '@/components/ui/note';
import { Body } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Question } from '@/components/ui/question';
import { Skeleton } from '@/components/ui/skeleton';
import { Time } from '@/components/ui/time';
import { useApiQuery } from '@/lib/client/use-api';
import type { HoldInDetail } from '@/lib/gate/hold-schema';
import { CloseCard } from './close-card';
import { GateCard } from './gate-card';
import { Progress } from './progress';
import { RecordCard } from './record-card';
import { blocksNothing } from './results';
import { holdQueue } from './views';
import { explanation, headline, ownership } from './wording';

const skeleton = (
  <>
    <Skeleton className="h-7 w-2/3" />
    <Skeleton className="h-56" />
    <Skeleton className="h-80" />
  </>
);

export function HoldDetail({ id }: { id: string }): ReactNode {
  const query = useApiQuery('GET /holds/{id}', { params: { id } });
  const hold = query.data;
  const standing = hold?.gate[0];

  return (
    <Detail
      backHref={holdQueue.href(holdQueue.useView())}
      bar={hold && <HoldBar hold={hold} />}
      panel={hold && <CasePanel caseKey={hold.case} />}
      panelHint={hold && <CaseHint caseKey={hold.case} />}
    >
      <Body>
        <QueryState query={query} skeleton={skeleton}>
          {(hold) => <Matter hold={hold} />}
        </QueryState>
      </Body>
      {standing && <Progress standing={standing} />}
    </Detail>
  );
}

function HoldBar({ hold }: { hold: HoldInDetail }): ReactNode {
  return (
    <>
      {hold.status === 'open' ? (
        <Badge icon={OctagonPause}>Open</Badge>
      ) : (
        <Badge tone="ok" icon={Check}>
          Closed
        </Badge>
      )}
      <CopyableId value={hold.id} label="hold id" className="max-w-32 max-md:hidden" />
      <span className="meta min-w-0 flex-1 truncate">{ownership(hold)}</span>
      <span className="meta max-md:hidden">
        Opened <Time value={hold.openedAt} />
      </span>
    </>
  );
}

function Matter({ hold }: { hold: HoldInDetail }): ReactNode {
  const { record, gate, closedAt } = hold;
  // Only the person moves this on, so that a version that arrives is never signed unseen.
  const [seen, setSeen] = useState(record);
  const [first, ...others] = gate.map((each) => <GateCard key={each.action} standing={each} />);

  return (
    <>
      <Question title={headline(hold)}>{explanation(hold)}</Question>
      {closedAt && (
        <Note role="status" tone="ok" icon={Check}>
          <b>
            Closed by {hold.closedBy} <Time value={closedAt} />:
          </b>{' '}
          {hold.closeReason}
        </Note>
      )}
      {!closedAt && blocksNothing(hold) && (
        <Note tone="warn" icon={TriangleAlert}>
          <b>Blocks no action.</b> None requires <code>{hold.source}</code>. An admin can change
          that on the Sources page.
        </Note>
      )}
      {first}
      {record && (
        <RecordCard hold={hold} record={record} seen={seen} onSeen={() => setSeen(record)} />
      )}
      {hold.conflictId && (
        <ButtonLink href={`/conflicts/${hold.conflictId}`} className="self-start">
          Open the conflict
        </ButtonLink>
      )}
      {hold.kind !== 'record' && !hold.conflictId && !closedAt && <CloseCard hold={hold} />}
      {others}
    </>
  );
}

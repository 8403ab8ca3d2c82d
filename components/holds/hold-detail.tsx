'use client';

import { AlarmClock, Check, OctagonPause } from 'lucide-react';
import type { ReactNode } from 'react';
import { CaseHint } from '@/components/case/case-hint';
import { CasePanel } from '@/components/case/case-panel';
import { Progress } from '@/components/operations/progress';
import { CurrentRecord } from '@/components/records/current-record';
import { RefusalFooter } from '@/components/records/refusal-footer';
import { useReading } from '@/components/records/use-reading';
import { MarkLine } from '@/components/scorecard/mark-line';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button-link';
import { Card } from '@/components/ui/card';
import { CopyableId } from '@/components/ui/copyable-id';
import { Detail } from '@/components/ui/detail';
import { Body } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Question } from '@/components/ui/question';
import { Skeleton } from '@/components/ui/skeleton';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { useMe } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import type { HoldInDetail } from '@/lib/gate/hold-schema';
import { CloseCard } from './close-card';
import { GateCard } from './gate-card';
import { HoldMoves } from './hold-moves';
import { HoldNotes } from './hold-notes';
import { NextOnCase } from './next-on-case';
import { Packets } from './packets';
import { SourceCard } from './source-card';
import { holdQueue } from './views';
import { afterSigning, explanation, headline, isSignable, ownership } from './wording';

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
      {hold?.status === 'closed' && <NextOnCase hold={hold} />}
      {standing && (
        <Progress
          action={standing.action}
          operation={standing.operation}
          askedAt={standing.lastRequest?.at}
          blockers={standing.findings.filter(({ result }) => result !== 'allow').length}
        />
      )}
    </Detail>
  );
}

function HoldBar({ hold }: { hold: HoldInDetail }): ReactNode {
  const { status, dueAt, overdue, declined } = hold;
  const { email } = useMe();
  return (
    <>
      {status === 'open' ? (
        <Badge icon={OctagonPause}>Open</Badge>
      ) : (
        <Badge tone="ok" icon={Check}>
          Closed
        </Badge>
      )}
      <CopyableId value={hold.id} label="hold id" className="max-w-32 max-[87rem]:hidden" />
      <span className="meta min-w-0 flex-1 truncate">{ownership(hold, email)}</span>
      <span className="meta max-md:hidden">
        Opened <Time value={hold.openedAt} />
        {status === 'open' && dueAt && !overdue && !declined && (
          <>
            , due <Time value={dueAt} />
          </>
        )}
      </span>
      {overdue && (
        <State tone="danger" icon={AlarmClock}>
          Overdue
        </State>
      )}
    </>
  );
}

function Matter({ hold }: { hold: HoldInDetail }): ReactNode {
  const { record, source, gate, conflictId, refusal } = hold;
  const isOpen = hold.status === 'open';
  const reading = useReading(record);
  const [first, ...others] = gate.map((each) => <GateCard key={each.action} standing={each} />);
  // Someone who cannot sign is never asked to confirm that they have read a new version.
  const seen = refusal ? record : reading.seen;
  const moves = <HoldMoves hold={hold} version={seen?.version} />;

  return (
    <>
      <Question title={headline(hold)}>{explanation(hold)}</Question>
      <HoldNotes hold={hold} />
      {first}
      {isOpen && source && !isSignable(hold) && <SourceCard hold={hold} source={source} />}
      {record && (
        <CurrentRecord
          record={record}
          basis={hold}
          reading={reading}
          signing={isSignable(hold) ? { outcome: afterSigning(hold), moves } : null}
          canRevoke={hold.mine}
        />
      )}
      {!record && isSignable(hold) && refusal && (
        <Card className="*:border-t-0">
          <RefusalFooter reason={`Your role cannot read the record. ${refusal}`} />
        </Card>
      )}
      {conflictId && (
        <div className="flex gap-2">
          <ButtonLink href={`/conflicts/${conflictId}`}>Open the conflict</ButtonLink>
          {moves}
        </div>
      )}
      {isOpen && hold.kind !== 'record' && !conflictId && <CloseCard hold={hold} />}
      <Packets packets={hold.packets} />
      {others}
      <MarkLine of="hold" id={hold.id} mark={hold.markedFalse} canMark={hold.mine} />
    </>
  );
}

'use client';

import { parseAsStringLiteral, useQueryState } from 'nuqs';
import { type ReactNode, useState } from 'react';
import { AccuracyFrame } from '@/components/accuracy/accuracy-frame';
import { QueryState } from '@/components/ui/query-state';
import { Question } from '@/components/ui/question';
import { Skeleton } from '@/components/ui/skeleton';
import { Time } from '@/components/ui/time';
import { useApiQuery } from '@/lib/client/use-api';
import type { Alarm, Since } from '@/lib/drift/schema';
import { AlarmState } from './alarm-state';
import { RecallCard } from './recall-card';
import { ScorePlot } from './score-plot';
import { UncheckedList } from './unchecked-list';
import { WayBack } from './way-back';
import { countUnchecked, nameSegment } from './wording';
import { WrongSamples } from './wrong-samples';

const sinceParam = parseAsStringLiteral<Since>(['change', 'activation']).withDefault('change');

export function AlarmScreen({ id }: { id: string }): ReactNode {
  const [since, setSince] = useQueryState('since', sinceParam);
  const [chosen, setChosen] = useState<string[]>([]);
  const query = useApiQuery(
    'GET /drift/alarms/{id}',
    { params: { id }, query: { since } },
    { keepPrevious: true },
  );

  function changeSince(next: Since): void {
    setChosen([]);
    void setSince(next);
  }

  return (
    <AccuracyFrame current="alarms" aside={query.data && <AlarmState status={query.data.status} />}>
      <QueryState query={query} skeleton={<Skeleton className="h-96 rounded-lg" />}>
        {(alarm) => (
          <>
            <Question title={questionOf(alarm, since)} className="mb-0">
              Drift suspended the threshold of <code>{nameSegment(alarm)}</code>{' '}
              <Time value={alarm.raisedAt} />.
              {alarm.suspended && ' New documents with this field go to review.'}
            </Question>
            <div className="grid gap-4 *:min-w-0 xl:grid-cols-[minmax(0,7fr)_minmax(0,6fr)]">
              <RecallCard
                alarm={alarm}
                since={since}
                isCounting={query.isPlaceholderData}
                chosen={chosen}
                onSince={changeSince}
                onRecalled={() => setChosen([])}
              />
              <ScorePlot alarm={alarm} />
              <div className="flex flex-col gap-4 xl:order-last">
                <WrongSamples alarm={alarm} />
                <WayBack alarm={alarm} />
              </div>
              <UncheckedList alarm={alarm} since={since} chosen={chosen} onChoose={setChosen} />
            </div>
          </>
        )}
      </QueryState>
    </AccuracyFrame>
  );
}

function questionOf({ status, unchecked }: Alarm, since: Since): string {
  if (status === 'closed') return 'This drift alarm is closed';
  const start = since === 'change' ? 'the likely change' : 'activation';
  const what = unchecked.documents > 0 ? countUnchecked(unchecked) : 'what was';
  return `Recall ${what} accepted since ${start}?`;
}

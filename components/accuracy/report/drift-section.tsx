import type { ReactNode } from 'react';
import { nameSegment, nameWatched } from '@/components/drift/wording';
import { Td, Th, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { count, listSome } from '@/lib/core/words';
import type { AlarmInList, Watch } from '@/lib/drift/schema';
import { NameCell, Reason, ReportTable, Section } from './section';

const head = (
  <>
    <Th>Segment</Th>
    <Th>Raised</Th>
    <Th>Likely change</Th>
    <Th>Threshold</Th>
    <Th className="text-right">Recalled</Th>
    <Th className="w-1/4">Outcome</Th>
  </>
);

interface DriftSectionProps {
  watch: Watch;
  hasWindow: boolean;
}

export function DriftSection({ watch, hasWindow }: DriftSectionProps): ReactNode {
  const { alarms, thresholds } = watch;
  const open = alarms.filter(({ status }) => status === 'open').length;
  const unwatched = thresholds.filter((threshold) => threshold.unwatched).map(nameWatched);
  const when = hasWindow ? 'in the window' : 'so far';
  const about = (
    <>
      {alarms.length > 0
        ? `${count(alarms.length, 'alarm')} ${when}, under any extractor: ${open} open, ${alarms.length - open} closed.`
        : `No alarm ${when}, under any extractor.`}
      {unwatched.length > 0 &&
        ` Accepted samples are overdue, so nothing is watching ${listSome(unwatched, Infinity)}.`}
    </>
  );

  return (
    <Section title="Drift" about={about}>
      {alarms.length > 0 && (
        <ReportTable label="Alarms" head={head}>
          <tbody>
            {alarms.map((alarm) => (
              <AlarmRow key={alarm.id} alarm={alarm} />
            ))}
          </tbody>
        </ReportTable>
      )}
    </Section>
  );
}

function AlarmRow({ alarm }: { alarm: AlarmInList }): ReactNode {
  const { extractor, closing } = alarm;
  return (
    <Tr>
      <NameCell name={nameSegment(alarm)}>
        {extractor && <span className="meta block">read by {extractor}</span>}
      </NameCell>
      <Td>
        <Time value={alarm.raisedAt} format="dateTime" />
      </Td>
      <Td>
        <Time value={alarm.likelyChangeAt} format="dateTime" />
      </Td>
      <Td>{alarm.suspended ? 'Suspended' : 'Since replaced or ended'}</Td>
      <Td className="text-right">{count(alarm.recalled, 'document')}</Td>
      <Td>
        {closing ? (
          <>
            Closed <Time value={closing.at} format="dateTime" /> by {closing.by.name}.
            <Reason by={closing.by.name}>{closing.reason}</Reason>
          </>
        ) : (
          'Open'
        )}
      </Td>
    </Tr>
  );
}

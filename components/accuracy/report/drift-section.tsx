import type { ReactNode } from 'react';
import { Td, Th, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { count, listSome } from '@/lib/core/words';
import type { Watch } from '@/lib/drift/schema';
import { nameChoice } from '../focus';
import { NameCell, ReportTable, Section } from './section';

const head = (
  <>
    <Th>Segment</Th>
    <Th>Raised</Th>
    <Th>Likely change</Th>
    <Th>Threshold</Th>
    <Th className="text-right">Recalled so far</Th>
  </>
);

export function DriftSection({ watch }: { watch: Watch }): ReactNode {
  const open = watch.alarms.filter(({ status }) => status === 'open');
  const unwatched = watch.thresholds.filter((threshold) => threshold.unwatched).map(nameChoice);
  const about = (
    <>
      {open.length > 0
        ? `${count(open.length, 'alarm is', 'alarms are')} open.`
        : 'No alarm is open.'}
      {unwatched.length > 0 &&
        ` Accepted samples are overdue, so nothing is watching ${listSome(unwatched, Infinity)}.`}
    </>
  );

  return (
    <Section title="Drift" about={about}>
      {open.length > 0 && (
        <ReportTable label="Open alarms" head={head}>
          <tbody>
            {open.map((alarm) => (
              <Tr key={alarm.id}>
                <NameCell name={nameChoice(alarm)}>
                  {alarm.extractor && <span className="meta"> read by {alarm.extractor}</span>}
                </NameCell>
                <Td>
                  <Time value={alarm.raisedAt} format="dateTime" />
                </Td>
                <Td>
                  <Time value={alarm.likelyChangeAt} format="dateTime" />
                </Td>
                <Td>{alarm.suspended ? 'Suspended' : 'Since replaced or ended'}</Td>
                <Td className="text-right">{count(alarm.recalled, 'document')}</Td>
              </Tr>
            ))}
          </tbody>
        </ReportTable>
      )}
    </Section>
  );
}

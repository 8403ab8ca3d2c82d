import type { ReactNode } from 'react';
import { ThresholdState } from '@/components/thresholds/threshold-state';
import { describeCounts, printConfidence } from '@/components/thresholds/wording';
import { Td, Th, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { count } from '@/lib/core/words';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import type { Activation, TypeThresholds } from '@/lib/documents/thresholds/schema';
import { printShare } from '../print-rate';
import { NameCell, Reason, ReportTable, Section } from './section';

const head = (
  <>
    <Th>Segment</Th>
    <Th>Standing</Th>
    <Th className="text-right">Passes at</Th>
    <Th>Grounds</Th>
    <Th>Activated</Th>
  </>
);

export function ThresholdsSection({ types }: { types: TypeThresholds[] }): ReactNode {
  const segments = types.flatMap(({ documentType, segments }) =>
    segments.map(({ segment, threshold }) => ({ name: `${documentType} / ${segment}`, threshold })),
  );
  const set = segments.flatMap(({ name, threshold }) => (threshold ? { ...threshold, name } : []));
  const others = types.flatMap(({ documentType, others }) =>
    others.map(
      (each) =>
        `${documentType} read by ${each.extractor ?? UNNAMED_EXTRACTOR} has ${describeCounts(each)}`,
    ),
  );
  const elsewhere = others.length > 0 ? ` Outside this report, ${others.join('; ')}.` : '';
  if (set.length === 0) {
    const none =
      'None is in force for the types and extractors that this report covers, so each new document of theirs is reviewed.';
    return <Section title="Thresholds" about={none + elsewhere} />;
  }

  const without = segments.length - set.length;
  const about =
    'A document skips review only if it has no flag and each of its values passes a threshold in force.' +
    (without > 0 ? ` Not listed: ${count(without, 'segment')} without one.` : '') +
    elsewhere;

  return (
    <Section title="Thresholds" about={about}>
      <ReportTable label="Thresholds" head={head}>
        <tbody>
          {set.map((threshold) => (
            <Tr key={threshold.id}>
              <NameCell name={threshold.name} />
              <Td>
                <ThresholdState
                  standing={threshold.standing}
                  basis={threshold.certificate?.basis}
                />
              </Td>
              <Td className="text-right">{printConfidence(threshold.confidence)}</Td>
              <Td>
                <Grounds threshold={threshold} />
              </Td>
              <Td>
                <Time value={threshold.activatedAt} format="dateTime" className="text-nowrap" />{' '}
                <span className="text-ink-2">by {threshold.activatedBy.name}</span>
              </Td>
            </Tr>
          ))}
        </tbody>
      </ReportTable>
    </Section>
  );
}

function Grounds({ threshold }: { threshold: Activation }): ReactNode {
  const { certificate, suspendedAt, reason, activatedBy } = threshold;
  return (
    <>
      {certificate
        ? `${certificate.wrong} wrong in ${count(certificate.trials, 'trial')}, for a target of ${printShare(certificate.target)} wrong.`
        : 'Set by hand.'}
      {suspendedAt && (
        <>
          {' '}
          Out of force since <Time value={suspendedAt} format="dateTime" />.
        </>
      )}
      {reason && <Reason by={activatedBy.name}>{reason}</Reason>}
    </>
  );
}

import type { ReactNode } from 'react';
import { Td, Th, Tr } from '@/components/ui/table';
import type { TypeReport } from '@/lib/accuracy/schema';
import { humanize } from '@/lib/core/words';
import { SAMPLE_DAYS } from '@/lib/documents/periods';
import type { TypeSampling } from '@/lib/sampling/schema';
import { printShare } from '../print-rate';
import { NameCell, ReportTable, Section } from './section';

const counts = [
  'documents',
  'drawn',
  'reviewed',
  'waiting',
  'skipped',
  'disputed',
  'overdue',
  'unreadable',
] as const;

const head = (
  <>
    <Th>Type</Th>
    <Th>Route</Th>
    {counts.map((name) => (
      <Th key={name} className="text-right">
        {humanize(name)}
      </Th>
    ))}
  </>
);

const about =
  'A waiting sample is left out, reviewed or not, until the sample queue reaches its place. An ' +
  `overdue one went unreviewed for ${SAMPLE_DAYS} days. The last column counts values, and the ` +
  'others count documents.';

interface SamplingSectionProps {
  types: TypeReport[];
  sampling: TypeSampling[];
}

export function SamplingSection({ types, sampling }: SamplingSectionProps): ReactNode {
  return (
    <Section title="Sampling" about={about}>
      <ReportTable label="Sampling" head={head}>
        <tbody>
          {types.flatMap(({ documentType, strata }) =>
            strata.map((stratum) => (
              <Tr key={`${stratum.route} ${documentType}`}>
                <NameCell name={documentType} />
                <Td>{humanize(stratum.route)}</Td>
                {counts.map((name) => (
                  <Td key={name} className="text-right">
                    {stratum[name].toLocaleString('en')}
                  </Td>
                ))}
              </Tr>
            )),
          )}
        </tbody>
      </ReportTable>
      <p className="break-after-avoid pt-2 text-ink-2">
        The rates that are set today. Each document keeps the chance that it had on arrival: its
        route’s rate, or the floor divided by its type’s documents in the window if that is more.
      </p>
      <Rates sampling={sampling} />
    </Section>
  );
}

const ratesHead = (
  <>
    <Th>Type</Th>
    <Th className="text-right">Rate if accepted</Th>
    <Th className="text-right">Rate if routed to review</Th>
    <Th className="text-right">Floor</Th>
    <Th className="text-right">Samples reviewed twice</Th>
  </>
);

function Rates({ sampling }: { sampling: TypeSampling[] }): ReactNode {
  return (
    <ReportTable label="Sampling rates" head={ratesHead}>
      <tbody>
        {sampling.map(({ documentType, settings }) => (
          <Tr key={documentType} className="*:[td]:text-right">
            <NameCell name={documentType} />
            <Td>{printShare(settings.acceptedRate)}</Td>
            <Td>{printShare(settings.reviewRate)}</Td>
            <Td>{settings.floor.toLocaleString('en')}</Td>
            <Td>{printShare(settings.secondShare)}</Td>
          </Tr>
        ))}
      </tbody>
    </ReportTable>
  );
}

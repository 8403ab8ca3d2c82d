import type { ReactNode } from 'react';
import { Td, Th } from '@/components/ui/table';
import { count } from '@/lib/core/words';
import type { Agreement, AgreementReport } from '@/lib/agreement/schema';
import { hasEstimate, printRate } from '../print-rate';
import { RateCells, RateHeads } from '../rate-cells';
import { NameCell, ReportTable, Section } from './section';

const TITLE = 'Agreement between reviewers';

const head = (
  <>
    <Th>Type and field</Th>
    <Th className="text-right">Documents</Th>
    <RateHeads name="Agreeing" />
    <Th className="text-right">Krippendorff’s alpha</Th>
  </>
);

export function AgreementSection({ agreement }: { agreement: AgreementReport }): ReactNode {
  const { overall, types } = agreement;
  if (overall.pairs === 0) {
    return (
      <Section
        title={TITLE}
        about="No sample that this report covers has been reviewed by two people."
      />
    );
  }

  const about =
    `A second person reviewed ${count(overall.documents, 'sample')} blind. Fields on which the ` +
    `two agree: ${printRate(overall.agreeing)}. Disagreements: ${overall.settled} settled, ` +
    `${overall.disputed} open.`;

  return (
    <Section title={TITLE} about={about}>
      <ReportTable label={TITLE} head={head}>
        {types
          .filter(({ pairs }) => pairs > 0)
          .map((type) => (
            <tbody key={type.documentType}>
              <tr className="break-after-avoid border-t bg-subtle font-semibold *:[td]:font-normal">
                <Cells name={type.documentType} agreement={type} />
              </tr>
              {type.fields.map((field) => (
                <tr key={field.name} className="border-t">
                  <Cells name={field.name} agreement={field} />
                </tr>
              ))}
            </tbody>
          ))}
      </ReportTable>
    </Section>
  );
}

function Cells({ name, agreement }: { name: string; agreement: Agreement }): ReactNode {
  const { documents, agreeing, alpha } = agreement;
  return (
    <>
      <NameCell name={name} />
      <Td className="text-right text-ink-2">{documents.toLocaleString('en')}</Td>
      <RateCells rate={agreeing} />
      <Td className="text-right text-ink-2">
        {hasEstimate(agreeing) && (alpha?.toFixed(2) ?? 'All scores alike')}
      </Td>
    </>
  );
}

import { type ReactNode, useRef } from 'react';
import { DriftNotes } from '@/components/drift/drift-notes';
import { cn } from '@/components/ui/cn';
import type { AccuracyReport } from '@/lib/accuracy/schema';
import { BarSelect } from './bar-select';
import { SampleProgress, ValidationSets } from './coverage';
import { ErrorKinds } from './errors/error-kinds';
import type { Choice, Focus } from './focus';
import { Headline } from './headline';
import { ReliabilityCard } from './plots/reliability-card';
import { TrendCard } from './plots/trend-card';
import { DAGGER_NOTE } from './rate-cells';
import { SegmentTable } from './segment-table';
import { useAddress } from './use-address';

export function Dashboard({ report }: { report: AccuracyReport }): ReactNode {
  const { basis, types, unknown } = report;
  const [address, setAddress] = useAddress();
  const details = useRef<HTMLElement>(null);
  const isProduction = basis === 'production';

  // A choice that this report lacks, as after a change of extractor, gives way to the whole.
  const type = types.find(({ documentType }) => documentType === address.documentType);
  const field = type?.fields.find(({ name }) => name === address.segment);
  const focus: Focus = {
    basis,
    extractor: address.extractor || undefined,
    documentType: type?.documentType,
    segment: field?.name,
  };

  function choose({ documentType, segment }: Choice): void {
    void setAddress({ documentType: documentType ?? null, segment: segment ?? null });
    if (documentType) details.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <div className="grid gap-4 *:min-w-0 md:grid-cols-2 md:max-xl:*:first:col-span-2 xl:grid-cols-[1.5fr_1.15fr_1fr]">
        <Headline
          report={report}
          extractor={focus.extractor}
          footer={isProduction && <DriftNotes className="border-t bg-subtle px-4 py-2.5" />}
        />
        <ReliabilityCard focus={focus} />
        {isProduction ? <SampleProgress types={types} /> : <ValidationSets types={types} />}
      </div>

      <div className="space-y-2">
        <SegmentTable report={report} focus={focus} onChoose={choose} />
        <p className="meta">
          A segment is one field of one document type, and a label is one value whose truth is
          known. Escape is the share of wrong values in documents that{' '}
          {isProduction ? 'were' : "today's thresholds would have"} accepted without review. A name
          focuses the plots, and a figure opens its wrong values.
          {unknown > 0 && ` ${DAGGER_NOTE}`}
        </p>
      </div>

      <section ref={details} aria-label="In focus" className="scroll-mb-4 space-y-2">
        <div className="flex flex-wrap items-center gap-2">
          <h2>In focus</h2>
          <BarSelect
            label="Type"
            none="All types"
            options={types.map(({ documentType }) => documentType)}
            value={focus.documentType}
            onChange={(documentType) => choose({ documentType: documentType ?? undefined })}
          />
          {type && (
            <BarSelect
              label="Field"
              none="All fields"
              options={type.fields.map(({ name }) => name)}
              value={focus.segment}
              onChange={(segment) => choose({ ...focus, segment: segment ?? undefined })}
            />
          )}
        </div>
        <div className={cn('grid gap-4 *:min-w-0', isProduction && 'xl:grid-cols-2')}>
          {isProduction && <TrendCard focus={focus} />}
          <ErrorKinds focus={focus} figures={field ?? type ?? report} />
        </div>
      </section>
    </>
  );
}

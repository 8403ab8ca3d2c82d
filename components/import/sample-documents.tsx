import { type ReactNode, useState } from 'react';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Heading } from '@/components/ui/heading';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Value } from '@/components/ui/value';
import { count } from '@/lib/core/words';
import { documentsIn } from '@/lib/importers/totals';
import type { Sample, Summary } from './summary';

const SHOWN_FIELDS = 200;
const percent = new Intl.NumberFormat('en-US', { style: 'percent', maximumFractionDigits: 1 });

export function SampleDocuments({ summary: { samples, totals } }: { summary: Summary }): ReactNode {
  const [chosen, setChosen] = useState(0);
  const shown = samples[chosen] ?? samples[0];
  if (!shown) return null;

  return (
    <div>
      <Heading aside={`${samples.length} of ${documentsIn(totals).toLocaleString('en-US')}`}>
        First documents
      </Heading>
      <Card className="grid md:grid-cols-[minmax(0,18rem)_minmax(0,1fr)]">
        <ul aria-label="First documents" className="divide-y max-md:border-b md:border-r">
          {samples.map((sample, index) => (
            <li key={index}>
              <button
                type="button"
                aria-pressed={sample === shown}
                onClick={() => setChosen(index)}
                className={cn(
                  'block w-full px-3 py-1.5 text-left -outline-offset-2 hover:bg-subtle',
                  sample === shown && 'bg-fill hover:bg-fill',
                )}
              >
                <code className="block truncate">{sample.id}</code>
                <span className="meta block wrap-anywhere">{describe(sample)}</span>
              </button>
            </li>
          ))}
        </ul>
        <Fields sample={shown} />
      </Card>
    </div>
  );
}

function describe({ documentType, fields, page, hasText }: Sample): string {
  const source = page ?? (hasText ? 'source text' : 'no page');
  return `${documentType} · ${count(fields.length, 'field')} · ${source}`;
}

function Fields({ sample: { id, fields } }: { sample: Sample }): ReactNode {
  const hasTruth = fields.some(({ truth }) => truth !== undefined);
  return (
    <div className="min-w-0 *:max-h-128">
      <Table label={`Fields of ${id}`} className="min-w-120">
        <TableHead>
          <Th className="w-1/4">Field</Th>
          <Th>Value</Th>
          {hasTruth && <Th>Truth</Th>}
          <Th className="w-24 text-right">Confidence</Th>
        </TableHead>
        <tbody>
          {fields.slice(0, SHOWN_FIELDS).map(({ name, value, truth, confidence }) => (
            <Tr key={name}>
              <Td className="wrap-anywhere">{name}</Td>
              <Td>
                {value == null ? <span className="meta">none</span> : <Value value={value} />}
              </Td>
              {hasTruth && <Td>{truth !== undefined && <Value value={truth} />}</Td>}
              <Td className="text-right">
                {confidence !== undefined && percent.format(confidence)}
              </Td>
            </Tr>
          ))}
        </tbody>
      </Table>
      {fields.length > SHOWN_FIELDS && (
        <p className="meta border-t px-3 py-1.5">
          And {count(fields.length - SHOWN_FIELDS, 'more field')}.
        </p>
      )}
    </div>
  );
}

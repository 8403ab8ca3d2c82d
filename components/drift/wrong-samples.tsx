import type { ReactNode } from 'react';
import { DocumentLink } from '@/components/documents/document-link';
import { Card, CardFooter } from '@/components/ui/card';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import type { Alarm, WrongSample } from '@/lib/drift/schema';
import { ReadValue } from './read-value';

export function WrongSamples({ alarm }: { alarm: Alarm }): ReactNode {
  const { wrongSamples, run } = alarm;
  return (
    <Card>
      <h2 className="border-b px-4 py-2.5">The wrong samples</h2>
      <Table label="Wrong samples" className="min-w-md">
        <TableHead>
          <Th className="pl-4">Document</Th>
          <Th>Read as</Th>
          <Th>Right value</Th>
          <Th className="pr-4 text-right">Confidence</Th>
        </TableHead>
        <tbody>
          {wrongSamples.map((sample) => (
            <SampleRows key={sample.id} sample={sample} alarm={alarm} />
          ))}
        </tbody>
      </Table>
      {wrongSamples.length < run.wrong && (
        <CardFooter className="meta">
          {wrongSamples.length} of {run.wrong.toLocaleString('en')} are shown: the latest, without
          any that is being reviewed again.
        </CardFooter>
      )}
    </Card>
  );
}

function SampleRows({ sample, alarm }: { sample: WrongSample; alarm: Alarm }): ReactNode {
  const link = <DocumentLink document={{ id: sample.id, extractor: alarm.extractor }} />;
  if (sample.values.length === 0) {
    return (
      <Tr>
        <Td className="pl-4 wrap-anywhere">{link}</Td>
        <Td colSpan={3} className="text-ink-3">
          Counts as right since the alarm
        </Td>
      </Tr>
    );
  }

  return sample.values.map((field) => (
    <Tr key={field.name}>
      <Td className="pl-4 wrap-anywhere">
        {link}
        {field.name !== alarm.segment && <code className="meta block">{field.name}</code>}
      </Td>
      <Td>
        <ReadValue value={field.value} />
      </Td>
      <Td>
        <RightValue field={field} />
      </Td>
      <Td className="pr-4 text-right tabular-nums">{field.confidence?.toFixed(2)}</Td>
    </Tr>
  ));
}

function RightValue({ field }: { field: WrongSample['values'][number] }): ReactNode {
  switch (field.verdict) {
    case null:
      return 'Rejected unjudged';
    case 'invented':
      return 'Not on the document';
    case 'unreadable':
      return 'Unreadable';
    default:
      return <ReadValue value={field.correction} />;
  }
}

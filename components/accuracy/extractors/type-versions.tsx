import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { Basis } from '@/lib/accuracy/schema';
import { listSome } from '@/lib/core/words';
import { hasAccepted, whyNoEscape } from '../findings';
import { RateCells, RateHeads } from '../rate-cells';
import { accuracyHref } from '../use-address';
import {
  type ComparedType,
  type Difference,
  differenceOf,
  nameOf,
  pairRows,
  pickPair,
  type Version,
  type Wanted,
} from './compare';
import { PairTable } from './pair-table';

interface TypeVersionsProps {
  basis: Basis;
  type: ComparedType;
  wanted: Wanted;
  startsOpen: boolean;
}

export function TypeVersions({ basis, type, wanted, startsOpen }: TypeVersionsProps): ReactNode {
  const { documentType, extractors } = type;
  const [wasOpened, setOpened] = useState<boolean>();
  const isOpen = wasOpened ?? startsOpen;
  const pair = pickPair(extractors, wanted);

  return (
    <Card aria-label={documentType}>
      <div className="flex items-start justify-between gap-3 border-b py-2.5 pr-2 pl-4">
        <div className="min-w-0 wrap-anywhere">
          <h2>
            <code className="text-sm">{documentType}</code>
          </h2>
          <p className="text-ink-2">
            {pair ? summarize(pair) : 'Only one extractor has read this type.'}
          </p>
        </div>
        {pair && (
          <Button variant="quiet" aria-expanded={isOpen} onClick={() => setOpened(!isOpen)}>
            {isOpen ? 'Hide fields' : 'Show fields'}
          </Button>
        )}
      </div>
      <Table label={`Extractors of ${documentType}`} className="whitespace-nowrap">
        <TableHead>
          <Th className="w-full pl-4">Extractor</Th>
          <Th>First seen</Th>
          <Th className="text-right">Documents</Th>
          <RateHeads name="Accuracy" className="border-l" />
          <Th className="border-l">Worst field</Th>
          <RateHeads name="Accuracy" />
          <RateHeads name="Escape" className="border-l" />
        </TableHead>
        <tbody>
          {extractors.map((version) => (
            <VersionRow key={nameOf(version)} basis={basis} version={version} />
          ))}
        </tbody>
      </Table>
      {pair && isOpen && <PairTable basis={basis} pair={pair} />}
    </Card>
  );
}

function VersionRow({ basis, version }: { basis: Basis; version: Version }): ReactNode {
  const { documentType, firstSeenAt, documents, accuracy, escape, fields } = version;
  const extractor = nameOf(version);
  const [worst] = fields;

  return (
    <Tr>
      <th scope="row" className="max-w-0 min-w-32 truncate pl-4 text-left font-medium">
        <Link
          href={accuracyHref({ basis, extractor, documentType })}
          prefetch={false}
          title={extractor}
          className="link"
        >
          {extractor}
        </Link>
      </th>
      <Td className="text-ink-2">
        <Time value={firstSeenAt} format="date" />
      </Td>
      <Td className="text-right text-ink-2 tabular-nums">{documents.toLocaleString('en')}</Td>
      <RateCells rate={accuracy} unknown={version.unknown} className="border-l" />
      <Td title={worst?.name} className="max-w-32 truncate border-l">
        {accuracy.labels > 0 && <code>{worst?.name}</code>}
      </Td>
      <RateCells rate={worst?.accuracy ?? accuracy} unknown={worst?.unknown} />
      {hasAccepted(version) ? (
        <RateCells
          rate={escape}
          unknown={version.escapeUnknown}
          caution={version.escapeIsOptimistic && 'optimistic'}
          className="border-l"
        />
      ) : (
        <Td colSpan={3} className="meta border-l pr-4 text-right leading-5">
          {whyNoEscape([version])}
        </Td>
      )}
    </Tr>
  );
}

function summarize(pair: [Version, Version]): string {
  const [one, other] = pair.map(nameOf);
  const overall: Record<Difference, string> = {
    higher: `${one} is more accurate than ${other} overall.`,
    lower: `${one} is less accurate than ${other} overall.`,
    overlap: `The intervals of ${one} and ${other} overlap, so the labels do not show which is better overall.`,
    unknown: `${one} and ${other} cannot be compared until both have labels.`,
  };

  const rows = pairRows(pair);
  const fieldsThatAre = (difference: Difference, word: string): string[] => {
    const names = rows.flatMap(({ segment, rates }) =>
      segment && differenceOf(...rates) === difference ? segment : [],
    );
    return names.length > 0 ? [`${one} is ${word} at ${listSome(names, 3)}.`] : [];
  };
  return [
    overall[differenceOf(pair[0].accuracy, pair[1].accuracy)],
    ...fieldsThatAre('lower', 'worse'),
    ...fieldsThatAre('higher', 'better'),
  ].join(' ');
}

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Time } from '@/components/ui/time';
import { type ErrorFilters, kindMeanings, nameBin } from './error-filters';

type FilterName = Exclude<keyof ErrorFilters, 'basis'>;

function inWords(filters: ErrorFilters): [FilterName, ReactNode][] {
  const { basis, extractor, documentType, segment, kind, bin, accepted, from, to } = filters;
  const route = accepted ? 'accepted without review' : 'sent to review';
  const all: [FilterName, ReactNode][] = [
    ['documentType', documentType && `Type ${documentType}`],
    ['segment', segment && `Field ${segment}`],
    ['extractor', extractor && `Read by ${extractor}`],
    ['kind', kind && kindMeanings[kind]],
    ['bin', bin !== null && `Confidence ${nameBin(bin)}`],
    ['accepted', accepted !== null && `${basis === 'production' ? 'Was' : 'Would be'} ${route}`],
    ['from', from && <Moment key="from" words="Arrived from" value={from} />],
    ['to', to && <Moment key="to" words="Arrived before" value={to} />],
  ];
  return all.filter(([, words]) => words);
}

function Moment({ words, value }: { words: string; value: Date }): ReactNode {
  return (
    <>
      {words} <Time value={value} format="dateTime" />
    </>
  );
}

interface FilterChipsProps {
  filters: ErrorFilters;
  onRemove: (name: FilterName) => void;
}

export function FilterChips({ filters, onRemove }: FilterChipsProps): ReactNode {
  const chips = inWords(filters);
  if (chips.length === 0) return null;

  return (
    <ul aria-label="Filters" className="flex min-w-0 flex-wrap gap-1.5">
      {chips.map(([name, words]) => (
        <li key={name} className="max-w-full">
          <Button onClick={() => onRemove(name)} className="max-w-full pr-1.5 font-normal">
            <span className="sr-only">Remove the filter: </span>
            <span className="max-w-80 truncate">{words}</span>
            <X className="text-ink-3" />
          </Button>
        </li>
      ))}
    </ul>
  );
}

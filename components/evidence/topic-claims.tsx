'use client';

import { type ReactNode, useState } from 'react';
import { cn } from '@/components/ui/cn';
import { Dialog } from '@/components/ui/dialog';
import { count } from '@/lib/core/words';
import { isContested, type Standing, standingFinder, type Topic } from '@/lib/evidence/findings';
import { seriesIn } from '@/lib/evidence/series';
import { nameSource, printDate, printValue } from '@/lib/evidence/words';
import { ClaimComparison } from './claim-comparison';
import { ConflictNote } from './conflict-note';
import { ExcerptNotFound } from './excerpt';
import { GradeMark } from './grade';
import { bySource, type Sourced } from './source-aspects';
import { TimeSeries } from './time-series';
import { UnitsNote } from './units-note';

const MOST_ROWS = 5;

/** One topic in the case panel. Its name opens every source in full. */
export function TopicClaims({ topic }: { topic: Topic }): ReactNode {
  const { name, claims, conflicts } = topic;
  const [isOpen, setOpen] = useState(false);
  const standingOf = standingFinder(conflicts);
  // While a ruling is awaited, the panel keeps to the claims in question.
  const series = isContested(topic) ? [] : seriesIn(topic);
  const drawn = new Set(series.flat().flatMap((point) => point.claims));
  // A series stands for its claims, unless there is more to say about one.
  const listed = bySource(claims).filter(
    ({ claim, source }) =>
      !drawn.has(claim) ||
      standingOf(claim) !== 'undisputed' ||
      source.excerptCheck?.found === false,
  );
  const rows = listed
    .filter(({ claim }) => !isContested(topic) || standingOf(claim) === 'contested')
    .slice(0, MOST_ROWS);

  return (
    <li className="flex flex-col gap-1.5 not-first:mt-3">
      <h4 className="font-medium wrap-anywhere">
        <button type="button" className="link text-left" onClick={() => setOpen(true)}>
          {name}
        </button>
      </h4>
      {rows.map((item) => (
        <Row key={item.source.id} item={item} standing={standingOf(item.claim)} />
      ))}
      {listed.length > rows.length && (
        <button type="button" className="meta link self-start" onClick={() => setOpen(true)}>
          Show {count(listed.length - rows.length, 'more source')}
        </button>
      )}
      {conflicts.map((conflict) => (
        <ConflictNote key={conflict.id} conflict={conflict} />
      ))}
      <UnitsNote claims={claims} />
      {series.map((each) => (
        <div key={each[0].claims[0].id}>
          <TimeSeries series={each} />
          <p className="meta mt-1">Different periods form a time series.</p>
        </div>
      ))}
      {isOpen && (
        <Dialog title={name} className="max-w-5xl" onClose={() => setOpen(false)}>
          <ClaimComparison items={bySource(claims)} />
        </Dialog>
      )}
    </li>
  );
}

function Row({ item: { source }, standing }: { item: Sourced; standing: Standing }): ReactNode {
  const date = source.collectedAt ?? source.publishedAt;
  const isSetAside = standing === 'set_aside';
  return (
    <div className="wrap-anywhere">
      <div className="flex items-baseline justify-between gap-2">
        <span
          dir="auto"
          className={cn(
            'line-clamp-4',
            source.value !== null && 'font-medium tabular-nums',
            isSetAside && 'text-ink-3 line-through',
          )}
        >
          {printValue(source)}
        </span>
        <GradeMark grade={source.grade} />
      </div>
      <div className="meta flex justify-between gap-2">
        <span>
          {nameSource(source)}
          {isSetAside && ' · set aside'}
        </span>
        <span className="flex-none">{date ? printDate(date) : 'Undated'}</span>
      </div>
      {source.excerptCheck?.found === false && <ExcerptNotFound />}
    </div>
  );
}

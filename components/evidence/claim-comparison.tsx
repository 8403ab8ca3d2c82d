'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Table, Td, Th, Tr } from '@/components/ui/table';
import { count } from '@/lib/core/words';
import { printValue } from '@/lib/evidence/words';
import { aspectsOf, type Sourced } from './source-aspects';
import { useWidth } from './use-width';

/** "A" to "Z", and numbers after those. */
export function letterOf(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}

interface Props {
  items: Sourced[];
  /** Shown beside a claim's name. */
  badges?: (item: Sourced) => ReactNode;
}

const AT_A_TIME = 26;
const LABELS_REM = 6;
const COLUMN_REM = 12;

/** Each source's own wording, side by side where all fit, so that none is ever out of sight. */
export function ClaimComparison({ items, badges }: Props): ReactNode {
  const [ref, width] = useWidth();
  const Layout = width < LABELS_REM + COLUMN_REM * items.length ? Stacked : SideBySide;
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <div ref={ref} className="flex flex-col gap-3">
      <Layout items={items.slice(0, shown)} badges={badges} />
      {items.length > shown && (
        <Button className="self-start" onClick={() => setShown(shown + AT_A_TIME)}>
          Show more: {shown} of {count(items.length, 'claim')} are shown
        </Button>
      )}
    </div>
  );
}

function SideBySide({ items, badges }: Props): ReactNode {
  const label = 'w-24 min-w-24 px-3.5 py-1.25 align-baseline font-normal';
  return (
    <Card>
      <Table label="Claims" className="table-fixed">
        <thead>
          <tr className="border-b">
            <Td className={cn(label, 'bg-subtle')} />
            {items.map((item, index) => (
              <Th key={item.source.id} className="border-l bg-surface px-3.5 py-2.5 align-top">
                <Headline item={item} index={index} badges={badges} />
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {aspectsOf(items).map(({ name, show }) => (
            <Tr key={name}>
              <Th scope="row" className={label}>
                {name}
              </Th>
              {items.map((item) => (
                <Td
                  key={item.source.id}
                  className="border-l px-3.5 py-1 align-baseline wrap-anywhere"
                >
                  {show(item)}
                </Td>
              ))}
            </Tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

function Stacked({ items, badges }: Props): ReactNode {
  const cards = items.map((item, index) => (
    <Card key={item.source.id} aria-label={`Claim ${letterOf(index)}`} className="px-3.5 py-3">
      <Headline item={item} index={index} badges={badges} />
      <dl className="mt-2 grid grid-cols-[4.5rem_minmax(0,1fr)] items-baseline gap-y-1.5 wrap-anywhere">
        {aspectsOf([item]).map(({ name, show }) => (
          <div key={name} className="contents">
            <dt className="meta">{name}</dt>
            <dd>{show(item)}</dd>
          </div>
        ))}
      </dl>
    </Card>
  ));
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(17rem,100%),1fr))] gap-3">
      {cards}
    </div>
  );
}

const LONGEST_FIGURE = 14;

function Headline({
  item,
  index,
  badges,
}: Pick<Props, 'badges'> & { item: Sourced; index: number }): ReactNode {
  const text = printValue(item.source);
  return (
    <>
      <span className="flex min-h-5 flex-wrap items-center gap-1 text-xs font-medium text-ink-2">
        <span className="mr-auto">Claim {letterOf(index)}</span> {badges?.(item)}
      </span>{' '}
      <span
        dir="auto"
        className={cn(
          'mt-0.5 block wrap-anywhere text-ink',
          text.length > LONGEST_FIGURE ? 'text-base font-semibold' : 'figure',
        )}
      >
        {text}
      </span>
    </>
  );
}

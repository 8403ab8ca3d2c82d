'use client';

import { type ReactNode, useRef } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import type { GapCounts } from '@/lib/policy-gaps/schema';
import { useGapFilters } from './use-gap-filters';

/** The tags come most asked first, which is the order to write policy in. */
export function GapFilters({ tags }: { tags: GapCounts['tags'] }): ReactNode {
  const [filters, setFilters] = useGapFilters();
  const search = useRef<HTMLInputElement>(null);
  useShortcut({ keys: '/', label: 'Search the gaps' }, () => search.current?.focus());

  const counts = new Map(filters.covered ? [] : tags.map(({ tag, uncovered }) => [tag, uncovered]));
  const shown = new Set([...counts.keys(), ...(filters.tag ? [filters.tag] : [])]);

  return (
    <div role="search" aria-label="Filters" className="flex flex-wrap items-center gap-2">
      <Input
        ref={search}
        type="search"
        aria-label="Search"
        placeholder="Search questions and answers"
        maxLength={200}
        className="md:w-72"
        value={filters.q}
        onChange={({ target }) => setFilters({ q: target.value })}
      />
      {[...shown].map((tag) => (
        <Button
          key={tag}
          pressed={tag === filters.tag}
          onClick={() => setFilters({ tag: tag === filters.tag ? null : tag })}
        >
          <span className="max-w-48 truncate">{tag}</span>{' '}
          <span className="font-normal tabular-nums">{counts.get(tag)}</span>
        </Button>
      ))}
    </div>
  );
}

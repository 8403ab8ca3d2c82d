'use client';

import { ListFilter, Search } from 'lucide-react';
import { useQueryState } from 'nuqs';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { Kbd } from '@/components/ui/kbd';
import { focusQueueItems } from '@/components/ui/queue';
import { MAX_SEARCH_LENGTH } from '@/lib/escalations/queue/schema';
import { FilterFields } from './filter-fields';
import { useQueueFilters } from './use-queue-filters';

export function QueueSearch(): ReactNode {
  const [{ q, ...filters }, setFilters] = useQueueFilters();
  const [, setView] = useQueryState('view');
  const [isOpen, setOpen] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const chosen = Object.values(filters).filter(Boolean).length;

  useShortcut({ keys: '/', label: 'Search escalations', group: 'Queue' }, () => {
    input.current?.focus();
    input.current?.select();
  });

  function search(text: string): void {
    // A new search starts from every status, whichever tab it is typed in.
    if (!q) void setView(null);
    void setFilters({ q: text || null });
  }

  /** So that J and K move through what was found. */
  function leaveOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
    const isDone = event.key === 'Enter' || (event.key === 'Escape' && !q);
    if (isDone && !event.nativeEvent.isComposing) focusQueueItems();
  }

  return (
    <div role="search" aria-label="Escalations" className="flex-none px-2 pt-2">
      <div className="flex items-center gap-1">
        <div className="relative flex flex-1 items-center">
          <Search className="pointer-events-none absolute left-2 text-ink-3" />
          <Input
            ref={input}
            type="search"
            aria-label="Search escalations"
            placeholder="Case, customer, any text"
            autoComplete="off"
            maxLength={MAX_SEARCH_LENGTH}
            value={q ?? ''}
            onChange={(event) => search(event.target.value)}
            onKeyDown={leaveOnEnter}
            className="h-button pr-1.5 pl-7"
          />
          {!q && (
            <span
              aria-hidden
              className="pointer-events-none absolute right-1.25 flex max-md:hidden"
            >
              <Kbd keys="/" />
            </span>
          )}
        </div>
        <Button
          variant="quiet"
          icon={ListFilter}
          aria-label={chosen > 0 ? `Filters, ${chosen} chosen` : 'Filters'}
          aria-expanded={isOpen}
          title="Filters"
          onClick={() => setOpen(!isOpen)}
          className={chosen > 0 ? 'gap-1 bg-info-tint px-1.75 text-info' : 'px-1.75'}
        >
          {chosen > 0 && chosen}
        </Button>
      </div>
      {isOpen && <FilterFields />}
    </div>
  );
}

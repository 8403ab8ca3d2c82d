'use client';

import { ListFilter } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { useApiQuery } from '@/lib/client/use-api';
import { MAX_SEARCH_LENGTH } from '@/lib/results/schema';
import { statusLooks } from '../document-status';
import { FilterInput, FilterSelect } from './filter-controls';
import { useDocumentFilters } from './use-document-filters';

const line = 'grid grid-cols-2 items-end gap-2 md:flex md:flex-wrap';

const dates = [
  ['receivedFrom', 'Received from'],
  ['receivedTo', 'Received to'],
  ['reviewedFrom', 'Reviewed from'],
  ['reviewedTo', 'Reviewed to'],
  ['dueFrom', 'Due from'],
  ['dueTo', 'Due to'],
] as const;

const asOptions = (names: string[] = []): [string, string][] => names.map((name) => [name, name]);

export function FilterBar({ onLeave }: { onLeave: () => void }): ReactNode {
  const [filters, setFilters] = useDocumentFilters();
  const { q, documentType, status, ...folded } = filters;
  const chosen = Object.values(folded).filter(Boolean).length;
  const [isOpen, setOpen] = useState(chosen > 0);
  const { data: choices } = useApiQuery('GET /document-filters');
  const search = useRef<HTMLInputElement>(null);

  useShortcut({ keys: '/', label: 'Search documents' }, () => {
    search.current?.focus();
    search.current?.select();
  });

  /** So that J and K move through what was found. */
  function leaveOnEnter(event: KeyboardEvent): void {
    const isDone = event.key === 'Enter' || (event.key === 'Escape' && !q);
    if (isDone && !event.nativeEvent.isComposing) onLeave();
  }

  function clear(): void {
    void setFilters(null);
    onLeave();
  }

  return (
    <div
      role="search"
      aria-label="Filters"
      className="flex flex-col gap-2 [&_label]:text-xs [&_label]:text-ink-3"
    >
      <div className={line}>
        <FilterInput
          ref={search}
          name="q"
          label="Search"
          type="search"
          placeholder="An id, a file, a case or any value"
          maxLength={MAX_SEARCH_LENGTH}
          onKeyDown={leaveOnEnter}
          className="col-span-2 md:w-74"
        />
        <FilterSelect
          name="documentType"
          label="Type"
          any="Any"
          options={asOptions(choices?.documentTypes)}
        />
        <FilterSelect
          name="status"
          label="Status"
          any="Any"
          options={Object.entries(statusLooks).map(([value, { word }]) => [value, word])}
        />
        <Button
          variant="quiet"
          icon={ListFilter}
          shortcut="F"
          shortcutLabel="Show or hide more filters"
          aria-expanded={isOpen}
          className="h-8.5 justify-self-start"
          onClick={() => setOpen(!isOpen)}
        >
          More filters{chosen > 0 && ` (${chosen})`}
        </Button>
        {(chosen > 0 || q || documentType || status) && (
          <Button variant="quiet" shortcut="X" className="h-8.5" onClick={clear}>
            Clear filters
          </Button>
        )}
      </div>
      {isOpen && (
        <>
          <div className={line}>
            <FilterSelect
              name="extractor"
              label="Extractor"
              any="Any"
              options={asOptions(choices?.extractors)}
            />
            <FilterInput name="case" label="Case" placeholder="Its exact key" maxLength={200} />
            <FilterSelect
              name="reviewedBy"
              label="Reviewed by"
              any="Anyone"
              options={choices?.reviewers.map(({ id, name }) => [id, name]) ?? []}
            />
            <FilterSelect
              name="corrected"
              label="Corrections"
              any="With or without"
              options={[
                ['true', 'With'],
                ['false', 'Without'],
              ]}
            />
            <FilterSelect
              name="overdue"
              label="Due"
              any="Any time"
              options={[['true', 'Overdue']]}
            />
          </div>
          <div className={line}>
            {dates.map(([name, label]) => (
              <FilterInput key={name} name={name} label={label} type="date" />
            ))}
          </div>
        </>
      )}
    </div>
  );
}

'use client';

import { parseAsString, useQueryStates } from 'nuqs';
import type { ChangeEvent, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { useDebounced } from '@/components/ui/use-debounced';

const parsers = { case: parseAsString, action: parseAsString, operationId: parseAsString };
const labels = { case: 'Case', action: 'Action', operationId: 'Operation' };

export type GateFilter = Partial<Record<keyof typeof parsers, string>>;

function useSettled(typed: string | null): string | undefined {
  return useDebounced(typed?.trim() || undefined);
}

export function useGateFilter(): GateFilter {
  const [typed] = useQueryStates(parsers);
  return {
    case: useSettled(typed.case),
    action: useSettled(typed.action),
    operationId: useSettled(typed.operationId),
  };
}

export function isFiltered(filter: GateFilter): boolean {
  return Object.values(filter).some(Boolean);
}

/** `children` is the list's own choice, which comes first. */
export function GateFilters({ children }: { children: ReactNode }): ReactNode {
  const [typed, setTyped] = useQueryStates(parsers);
  const field = (name: keyof GateFilter): ReactNode => (
    <Field label={labels[name]}>
      <Input
        placeholder="Its exact name"
        autoComplete="off"
        value={typed[name] ?? ''}
        onChange={({ target }: ChangeEvent<HTMLInputElement>) =>
          setTyped({ [name]: target.value || null })
        }
      />
    </Field>
  );

  return (
    <div
      role="search"
      aria-label="Filters"
      className="grid grid-cols-2 items-end gap-2 md:flex md:flex-wrap [&_label]:text-xs [&_label]:text-ink-3 md:[&>div]:w-44"
    >
      {children}
      {field('case')}
      {field('action')}
      {field('operationId')}
      {Object.values(typed).some(Boolean) && (
        <Button variant="quiet" shortcut="X" className="h-8.5" onClick={() => setTyped(null)}>
          Clear filters
        </Button>
      )}
    </div>
  );
}

'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useRef, type ReactNode } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { cn } from './cn';
import { LoadMore, type Paging } from './load-more';
import { NavLink } from './nav-link';
import { useMayNavigate } from './use-may-navigate';

interface QueueListProps<Item> {
  items: readonly Item[];
  selectedId: string | null | undefined;
  hrefOf: (item: Item) => string;
  paging?: Paging;
  /** Shown in place of a list with no items. */
  empty: ReactNode;
  /** One row: a QueueTitle and QueueLines. */
  children: (item: Item) => ReactNode;
}

const moving = { group: 'Queue', repeat: true, inPalette: false };

export function QueueList<Item extends { id: string }>({
  items,
  selectedId,
  hrefOf,
  paging,
  empty,
  children,
}: QueueListProps<Item>): ReactNode {
  const router = useRouter();
  const mayNavigate = useMayNavigate();
  const selectedRow = useRef<HTMLAnchorElement>(null);
  const index = items.findIndex((item) => item.id === selectedId);

  // Where J and K go on from. It runs ahead of a slow navigation, and when the selected item
  // leaves the list it stays in the gap, so that J goes to the item that took its place.
  const position = useRef(-0.5);
  useEffect(() => {
    if (index >= 0) position.current = index;
    else position.current = selectedId ? Math.ceil(position.current) - 0.5 : -0.5;
  }, [index, selectedId]);

  useEffect(() => {
    selectedRow.current?.scrollIntoView({ block: 'nearest' });
  }, [selectedId]);

  function moveTo(wanted: number): void {
    const target = Math.max(0, Math.min(items.length - 1, wanted));
    const item = items[target];
    if (!item || !mayNavigate()) return;
    position.current = target;
    router.push(hrefOf(item), { scroll: false });
    if (target === items.length - 1 && paging?.hasNextPage && !paging.isFetchingNextPage) {
      paging.fetchNextPage();
    }
  }

  useShortcut({ keys: 'J', label: 'Next item', ...moving }, () =>
    moveTo(Math.floor(position.current + 1)),
  );
  useShortcut({ keys: 'K', label: 'Previous item', ...moving }, () =>
    moveTo(Math.ceil(position.current - 1)),
  );

  if (items.length === 0) return empty;
  return (
    <>
      <ul>
        {items.map((item) => {
          const isSelected = item.id === selectedId;
          return (
            <li key={item.id}>
              <NavLink
                ref={isSelected ? selectedRow : undefined}
                href={hrefOf(item)}
                scroll={false}
                aria-current={isSelected || undefined}
                className={cn(
                  'flex flex-col gap-1 border-b px-4 pt-2.75 pb-3 -outline-offset-2',
                  isSelected ? 'bg-fill shadow-[inset_2px_0_var(--hp-ink)]' : 'hover:bg-subtle',
                )}
              >
                {children(item)}
              </NavLink>
            </li>
          );
        })}
      </ul>
      {paging && <LoadMore paging={paging} />}
    </>
  );
}

interface LineProps {
  /** Shown at the far end of the line. */
  end?: ReactNode;
  children: ReactNode;
}

export function QueueTitle({ end, children }: LineProps): ReactNode {
  return (
    <span className="flex justify-between gap-2 font-medium">
      <span className="line-clamp-3 wrap-anywhere">{children}</span>
      {end && <span className="flex-none tabular-nums">{end}</span>}
    </span>
  );
}

/** A line whose end moves to the next one where both do not fit, so that neither is cut. */
export function QueueWrappingLine({ end, children }: LineProps): ReactNode {
  return (
    <span className="meta flex flex-wrap justify-between gap-x-2 gap-y-1 **:leading-4">
      <span className="truncate">{children}</span>
      {end && <span className="truncate">{end}</span>}
    </span>
  );
}

export function QueueLine({ end, children }: LineProps): ReactNode {
  return (
    <span className="meta flex items-center justify-between gap-2 tabular-nums **:leading-4">
      <span className="truncate">{children}</span>
      {end && <span className="max-w-1/2 flex-none truncate">{end}</span>}
    </span>
  );
}

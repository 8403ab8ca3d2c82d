import type { ReactNode } from 'react';
import { cn } from './cn';
import { NavLink } from './nav-link';
import { type Tab, Tabs } from './tabs';

const MOST_ON_ONE_LINE = 3;

/** Where a queue has too many tabs for one line, each count goes under its label. */
export function QueueTabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): ReactNode {
  if (tabs.length <= MOST_ON_ONE_LINE) {
    return <Tabs label={label} tabs={tabs} className="flex-none border-b p-2" />;
  }
  return (
    <nav aria-label={label} className="flex flex-none border-b p-1.5">
      {tabs.map(({ label, href, current, count }) => (
        <NavLink
          key={label}
          href={href}
          aria-current={current || undefined}
          className={cn(
            'flex-auto rounded-md px-0.5 py-1 text-center text-xs font-medium -outline-offset-2',
            current ? 'bg-fill text-ink' : 'text-ink-3 hover:text-ink',
          )}
        >
          {label}{' '}
          <span className="block h-5 text-sm font-normal tabular-nums">
            {count !== undefined && count > 999 ? '999+' : count}
          </span>
        </NavLink>
      ))}
    </nav>
  );
}

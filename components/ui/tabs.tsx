import type { ReactNode } from 'react';
import { cn } from './cn';
import { NavLink } from './nav-link';

export interface Tab {
  label: string;
  href: string;
  current: boolean;
  count?: number;
}

/** Tabs are links, so that the choice is in the address. */
export function Tabs({
  label,
  tabs,
  className,
}: {
  label: string;
  tabs: readonly Tab[];
  className?: string;
}): ReactNode {
  return (
    <nav aria-label={label} className={cn('flex gap-0.5 overflow-x-auto', className)}>
      {tabs.map((tab) => (
        <NavLink
          key={tab.label}
          href={tab.href}
          aria-current={tab.current || undefined}
          className={cn(
            'rounded-md px-2 py-0.75 text-xs leading-5 font-medium whitespace-nowrap -outline-offset-2 max-md:py-3',
            tab.current ? 'bg-fill text-ink' : 'text-ink-3 hover:text-ink',
          )}
        >
          {tab.label}
          {tab.count !== undefined && (
            <span className="font-normal tabular-nums"> {tab.count.toLocaleString('en')}</span>
          )}
        </NavLink>
      ))}
    </nav>
  );
}

'use client';

import { Command } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { PALETTE_KEYS } from '@/components/keyboard/command-palette';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { Kbd } from '@/components/ui/kbd';
import { NavLink } from '@/components/ui/nav-link';
import { useApiQuery } from '@/lib/client/use-api';
import { Brand } from './brand';
import { isWithin, useDestinations, type Destination } from './destinations';

interface NavigationProps {
  onOpenPalette: () => void;
  onNavigate?: () => void;
  className?: string;
  /** Kept at the bottom. */
  children: ReactNode;
}

export function Navigation({
  onOpenPalette,
  onNavigate,
  className,
  children,
}: NavigationProps): ReactNode {
  const groups = useDestinations();
  const { data: overview } = useApiQuery('GET /overview');

  return (
    <nav
      aria-label="Main"
      className={cn('flex flex-col overflow-y-auto bg-canvas px-2 pb-2 *:flex-none', className)}
    >
      <div className="flex h-bar items-center px-1.5">
        <Brand />
      </div>
      <Button
        icon={Command}
        onClick={onOpenPalette}
        className="mt-1 justify-start gap-2.25 pr-1.25 pl-2 font-normal text-ink-3"
      >
        Commands
        <span aria-hidden className="ml-auto flex max-md:hidden">
          <Kbd keys={PALETTE_KEYS} />
        </span>
      </Button>
      {groups.map((group, index) => (
        <ul key={index} className="mt-3.5">
          {group.map((destination) => (
            <li key={destination.href}>
              <NavigationLink
                destination={destination}
                count={overview && destination.count?.(overview)}
                onNavigate={onNavigate}
              />
            </li>
          ))}
        </ul>
      ))}
      <div className="mt-auto flex flex-col gap-1 pt-4">{children}</div>
    </nav>
  );
}

interface NavigationLinkProps {
  destination: Destination;
  count: number | undefined;
  onNavigate?: () => void;
}

function NavigationLink({
  destination: { href, tabs = [], label, icon: Icon },
  count = 0,
  onNavigate,
}: NavigationLinkProps): ReactNode {
  const pathname = usePathname();
  const isCurrent = [href, ...tabs].some((each) => isWithin(pathname, each));
  const detail = isCurrent ? 'text-ink' : 'text-ink-3';

  return (
    <NavLink
      href={href}
      onClick={onNavigate}
      aria-current={isCurrent ? 'page' : undefined}
      className={cn(
        'flex h-8 items-center gap-2.25 rounded-md px-2 font-medium max-md:h-11',
        isCurrent ? 'bg-fill-strong text-ink' : 'text-ink-2 hover:bg-fill',
      )}
    >
      <Icon className={cn('size-3.75', detail)} />
      {label}
      {count > 0 && (
        <span className={cn('ml-auto text-xs tabular-nums', detail)}>
          {' '}
          {count.toLocaleString('en')}
        </span>
      )}
    </NavLink>
  );
}

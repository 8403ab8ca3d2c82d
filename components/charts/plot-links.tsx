'use client';

import Link from 'next/link';
import { Toolbar } from 'radix-ui';
import type { ReactNode } from 'react';
import { Tooltip } from '@/components/ui/tooltip';
import { usePlaces } from './plot';

/** A strip of the plot's whole height, which is easier to hit than a dot. */
export interface PlotLink {
  from: number;
  to: number;
  href: string;
  /** Its figures in words: the tooltip, and the link's name. */
  label: string;
}

/** One stop for the Tab key. The arrows, Home and End move between the links. */
export function PlotLinks({ label, links }: { label: string; links: PlotLink[] }): ReactNode {
  const { left } = usePlaces();
  return (
    <Toolbar.Root aria-label={label} loop={false} className="absolute inset-0 print:hidden">
      {links.map(({ from, to, href, label }) => (
        <Tooltip key={from} content={label}>
          <Toolbar.Link asChild>
            <Link
              href={href}
              prefetch={false}
              aria-label={label}
              style={{ left: `${left(from)}%`, width: `${left(to) - left(from)}%` }}
              className="absolute -inset-y-1.5 rounded-sm hover:bg-fill focus-visible:bg-fill"
            />
          </Toolbar.Link>
        </Tooltip>
      ))}
    </Toolbar.Root>
  );
}

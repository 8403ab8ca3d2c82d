'use client';

import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { useMayNavigate } from './use-may-navigate';

/** A link of the sidebar, a queue or a row of tabs. */
export function NavLink(props: ComponentProps<typeof Link>): ReactNode {
  const mayNavigate = useMayNavigate();
  return (
    <Link
      prefetch={false}
      onNavigate={(event) => mayNavigate() || event.preventDefault()}
      {...props}
    />
  );
}

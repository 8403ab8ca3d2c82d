'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useCan } from '@/lib/client/me';
import { sourceHref } from './links';

export function SourceLink({ source }: { source: string }): ReactNode {
  const name = <code>{source}</code>;
  if (!useCan('sources.read')) return name;
  return (
    <Link href={sourceHref(source)} prefetch={false} className="link">
      {name}
    </Link>
  );
}

import Link from 'next/link';
import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';

export function caseHref(key: string): string {
  return `/cases/${encodeURIComponent(key)}`;
}

export function CaseLink({
  caseKey,
  className,
}: {
  caseKey: string;
  className?: string;
}): ReactNode {
  return (
    <Link
      href={caseHref(caseKey)}
      prefetch={false}
      title={caseKey}
      className={cn('link', className)}
    >
      <code>{caseKey}</code>
    </Link>
  );
}

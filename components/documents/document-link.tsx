import Link from 'next/link';
import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';

/** Without an extractor, the newest extraction. Null stands for the one that named none. */
export function documentHref(id: string, extractor?: string | null): string {
  const path = `/documents/${encodeURIComponent(id)}`;
  if (extractor === undefined) return path;
  return `${path}?${new URLSearchParams({ extractor: extractor ?? UNNAMED_EXTRACTOR })}`;
}

interface DocumentLinkProps {
  document: { id: string; extractor?: string | null };
  className?: string;
}

export function DocumentLink({
  document: { id, extractor },
  className,
}: DocumentLinkProps): ReactNode {
  return (
    <Link
      href={documentHref(id, extractor)}
      prefetch={false}
      title={id}
      className={cn('link', className)}
    >
      <code>{id}</code>
    </Link>
  );
}

import Link from 'next/link';
import type { ReactNode } from 'react';

export function operationHref(operationId: string): string {
  return `/operations/${encodeURIComponent(operationId)}`;
}

export function decisionHref(id: string): string {
  return `/decisions/${id}`;
}

export function OperationLink({ operationId }: { operationId: string }): ReactNode {
  return (
    <Link href={operationHref(operationId)} prefetch={false} className="link wrap-break-word">
      <code>{operationId}</code>
    </Link>
  );
}

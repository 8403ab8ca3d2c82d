'use client';

import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cn } from './cn';

/** A small chip that opens. Its content is rendered only then, because it may be large. */
export function Disclosure({
  summary,
  defaultOpen = false,
  children,
}: {
  summary: ReactNode;
  defaultOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(defaultOpen);
  return (
    <details
      open={isOpen}
      className="min-w-0"
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary className="meta inline-flex max-w-full items-baseline gap-1.5 rounded-md border bg-subtle py-0.75 pr-2 pl-1.25 hover:bg-fill max-md:py-3">
        <ChevronRight className={cn('self-center', isOpen && 'rotate-90')} />
        {summary}
      </summary>
      {isOpen && <div className="mt-1 rounded-md border px-3 py-2">{children}</div>}
    </details>
  );
}

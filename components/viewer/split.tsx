import type { ReactNode } from 'react';

/** The page beside its fields, or above them on a narrow screen. */
export function Split({ page, children }: { page: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-0 flex-1 max-md:flex-col">
      <div className="@container flex min-h-0 min-w-0 flex-col bg-canvas max-md:flex-none max-md:has-data-viewer:h-[36dvh] md:flex-1">
        {page}
      </div>
      <div className="@container flex min-h-0 flex-col max-md:flex-1 max-md:border-t md:w-[min(39rem,56%)] md:border-l">
        {children}
      </div>
    </div>
  );
}

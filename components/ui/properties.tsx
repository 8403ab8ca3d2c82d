import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

/** Exact values side by side, as at the top of a decision card. */
export function Properties({ className, ...props }: ComponentProps<'dl'>): ReactNode {
  return (
    <dl
      className={cn('flex flex-wrap justify-between gap-x-4 gap-y-2 px-4 py-3', className)}
      {...props}
    />
  );
}

export function Property({
  label,
  children,
}: {
  label: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="min-w-0 wrap-anywhere">
      <dt className="meta">{label}</dt>
      <dd className="mt-0.5 [&_code]:text-sm [&_code]:font-medium">{children}</dd>
    </div>
  );
}

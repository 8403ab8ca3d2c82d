import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

/** Scrolls sideways inside its card. Give it a `min-w-*` class to say when. */
export function Table({
  label,
  className,
  ...props
}: ComponentProps<'table'> & { label: string }): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto -outline-offset-2"
    >
      <table aria-label={label} className={cn('w-full border-collapse', className)} {...props} />
    </div>
  );
}

/** The row of column names: its children are `Th` cells. */
export function TableHead({ children }: { children: ReactNode }): ReactNode {
  return (
    <thead>
      <tr className="border-b">{children}</tr>
    </thead>
  );
}

export function Th({ className, ...props }: ComponentProps<'th'>): ReactNode {
  return (
    <th
      scope="col"
      className={cn('bg-subtle px-3 py-1.5 text-left text-xs font-medium text-ink-3', className)}
      {...props}
    />
  );
}

interface RowProps extends ComponentProps<'tr'> {
  /** Tinted red: a failed look-up, or the reason for a denial. */
  blocking?: boolean;
}

export function Tr({ blocking = false, className, ...props }: RowProps): ReactNode {
  return (
    <tr
      className={cn('not-first:border-t', blocking && 'bg-danger-tint/60', className)}
      {...props}
    />
  );
}

export function Td({ className, ...props }: ComponentProps<'td'>): ReactNode {
  return <td className={cn('px-3 py-1.25 align-top', className)} {...props} />;
}

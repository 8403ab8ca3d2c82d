import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from './cn';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** One sentence on what arrives here. */
  children?: ReactNode;
  /** The next step. */
  action?: ReactNode;
  className?: string;
}

export function EmptyState({
  icon: Icon,
  title,
  children,
  action,
  className,
}: EmptyStateProps): ReactNode {
  return (
    <div
      className={cn(
        'm-auto flex w-full flex-col items-center gap-1 px-4 py-10 text-center',
        className,
      )}
    >
      {Icon && (
        <span className="mb-2 grid size-9 place-items-center rounded-lg bg-fill text-ink-3">
          <Icon className="size-4.5" />
        </span>
      )}
      <h2 className="text-base">{title}</h2>
      {children && <div className="max-w-md text-balance text-ink-2">{children}</div>}
      {action && (
        <div className="mt-3 flex max-w-full flex-wrap justify-center gap-2">{action}</div>
      )}
    </div>
  );
}

import type { ReactNode } from 'react';
import { cn } from './cn';

/** A share from 0 to 1. Print the number beside it. */
export function Meter({
  value,
  label,
  className,
}: {
  value: number;
  label: string;
  className?: string;
}): ReactNode {
  const percent = Math.min(1, Math.max(0, value)) * 100;
  return (
    <span
      role="meter"
      aria-label={label}
      aria-valuenow={Math.round(percent)}
      className={cn('block h-1 overflow-hidden rounded-xs bg-fill-strong', className)}
    >
      <span className="block h-full bg-ink-2" style={{ width: `${percent}%` }} />
    </span>
  );
}

import type { ReactNode } from 'react';
import { cn } from './cn';

export function Avatar({ name, className }: { name: string; className?: string }): ReactNode {
  const initials = name
    .trim()
    .split(/\s+/)
    .slice(0, 2)
    .map(([first]) => first)
    .join('');
  return (
    <span
      aria-hidden
      className={cn(
        'inline-grid size-7 flex-none place-items-center rounded-full bg-fill-strong text-2xs font-semibold text-ink-2 uppercase',
        className,
      )}
    >
      {initials}
    </span>
  );
}

import type { ReactNode } from 'react';
import { cn } from './cn';
import { CopyButton } from './copy-button';

interface CopyableIdProps {
  value: string;
  /** What it is, such as "case key". */
  label: string;
  className?: string;
}

export function CopyableId({ value, label, className }: CopyableIdProps): ReactNode {
  return (
    <span
      className={cn(
        'inline-flex max-w-full min-w-0 items-center gap-0.75 align-top text-ink-2',
        className,
      )}
    >
      <code title={value} className="truncate">
        {value}
      </code>
      <CopyButton value={value} label={label} />
    </span>
  );
}

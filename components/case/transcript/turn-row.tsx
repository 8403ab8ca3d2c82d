import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Time } from '@/components/ui/time';

interface Props {
  speaker?: ReactNode;
  at?: string;
  /** For what no person wrote. */
  muted?: boolean;
  className?: string;
  children: ReactNode;
}

/** One line of the conversation: who, what and when. */
export function TurnRow({ speaker, at, muted = false, className, children }: Props): ReactNode {
  return (
    <div
      className={cn(
        'grid grid-cols-[3.75rem_minmax(0,1fr)_auto] items-baseline gap-2 py-0.75',
        muted && 'text-ink-2',
        className,
      )}
    >
      <span className={cn('truncate text-xs font-medium', muted && 'text-ink-3')}>{speaker}</span>
      <div className="wrap-anywhere">{children}</div>
      {at && <Time value={at} format="clock" className="meta" />}
    </div>
  );
}

/** Something that happened between two messages, such as the handoff. */
export function TurnDivider({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="meta flex items-center gap-3 py-1.5 text-center before:flex-1 before:border-t after:flex-1 after:border-t">
      <span className="max-w-5/6 wrap-anywhere">{children}</span>
    </div>
  );
}

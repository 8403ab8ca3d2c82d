import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';
import { toneText, toneTint, type Tone } from './tone';

interface NoteProps extends ComponentProps<'div'> {
  tone?: Tone;
  icon?: LucideIcon;
  /** A link or a small button at the end of the line. */
  action?: ReactNode;
}

export function Note({
  tone = 'neutral',
  icon: Icon,
  action,
  className,
  children,
  ...props
}: NoteProps): ReactNode {
  return (
    <div
      className={cn(
        'flex items-start gap-2 rounded-md px-2.5 py-2 text-xs',
        toneText[tone],
        toneTint[tone],
        className,
      )}
      {...props}
    >
      {Icon && <Icon className="mt-px" />}
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
      {action}
    </div>
  );
}

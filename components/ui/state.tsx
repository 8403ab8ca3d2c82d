import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';
import { toneText, type Tone } from './tone';

export interface StateProps extends ComponentProps<'span'> {
  tone?: Tone;
  icon?: LucideIcon;
}

/** An icon and a word in the colour of a state. */
export function State({
  tone = 'neutral',
  icon: Icon,
  className,
  children,
  ...props
}: StateProps): ReactNode {
  return (
    <span
      className={cn(
        'inline-flex flex-none items-center gap-1.25 align-top text-xs leading-5 font-medium whitespace-nowrap',
        toneText[tone],
        className,
      )}
      {...props}
    >
      {Icon && <Icon />}
      {children}
    </span>
  );
}

import type { ReactNode } from 'react';
import { cn } from './cn';
import { State, type StateProps } from './state';
import { toneTint } from './tone';

/** A state on a tinted ground. */
export function Badge({ tone = 'neutral', className, ...props }: StateProps): ReactNode {
  return (
    <State
      tone={tone}
      className={cn('rounded-sm px-1.5 [&>svg]:size-3', toneTint[tone], className)}
      {...props}
    />
  );
}

import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

interface CardProps extends ComponentProps<'section'> {
  /** The raised card that holds the decision. One to a screen. */
  decision?: boolean;
}

export function Card({ decision = false, className, ...props }: CardProps): ReactNode {
  return (
    <section
      className={cn(
        'overflow-hidden rounded-lg border bg-surface',
        decision && 'border-line-strong shadow-card',
        className,
      )}
      {...props}
    />
  );
}

export function CardFooter({ className, ...props }: ComponentProps<'footer'>): ReactNode {
  return (
    <footer
      className={cn('flex flex-wrap items-center gap-2 border-t bg-subtle px-4 py-2.5', className)}
      {...props}
    />
  );
}

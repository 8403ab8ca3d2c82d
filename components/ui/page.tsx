import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

/** A column of Bar, Body and Foot that fills the work area. Only the Body scrolls. */
export function Page({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cn('flex min-h-0 min-w-0 flex-1 flex-col', className)} {...props} />;
}

export function Bar({ className, ...props }: ComponentProps<'header'>): ReactNode {
  return (
    <header
      className={cn(
        'flex min-h-bar flex-none flex-wrap items-center gap-x-2 gap-y-1 border-b px-4 py-1 whitespace-nowrap md:px-6',
        className,
      )}
      {...props}
    />
  );
}

/** Use `h2` where a Question on the same screen is the `h1`. */
export function BarTitle({
  as: Tag = 'h1',
  className,
  ...props
}: ComponentProps<'h1'> & { as?: 'h1' | 'h2' }): ReactNode {
  return <Tag className={cn('text-base font-semibold', className)} {...props} />;
}

export function Body({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return (
    <div
      // So that the keyboard can scroll it in every browser.
      tabIndex={0}
      data-body
      className={cn(
        'relative flex min-h-0 flex-1 flex-col gap-5 overflow-auto px-4 pt-5 pb-4 *:flex-none focus-visible:outline-1 focus-visible:outline-line-strong md:px-6',
        className,
      )}
      {...props}
    />
  );
}

export function Foot({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return (
    <div className={cn('flex-none border-t bg-subtle px-4 py-3 md:px-6', className)} {...props} />
  );
}

'use client';

import { type ComponentProps, type ReactNode, useId } from 'react';
import { cn } from './cn';
import { useFieldControl } from './field';

// Phones zoom the page on a control whose text is below 16px.
const control =
  'block w-full rounded-md border border-control bg-surface px-2.5 py-1.5 aria-invalid:border-danger disabled:border-line disabled:bg-fill disabled:text-ink-3 max-md:min-h-11 max-md:text-[1rem]';

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input className={cn(control, 'h-8.5', className)} {...useFieldControl()} {...props} />;
}

/** Takes any text, and offers these while it is typed. */
export function SuggestingInput({
  suggestions,
  ...props
}: ComponentProps<'input'> & { suggestions: string[] }): ReactNode {
  const listId = useId();
  return (
    <>
      <Input list={listId} {...props} />
      <datalist id={listId}>
        {suggestions.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </>
  );
}

/** Grows with its text. */
export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      className={cn(control, 'field-sizing-content max-h-60 min-h-13.5 resize-none', className)}
      {...useFieldControl()}
      {...props}
    />
  );
}

export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return (
    <select
      className={cn(control, 'h-8.5 px-1.5 py-0', className)}
      {...useFieldControl()}
      {...props}
    />
  );
}

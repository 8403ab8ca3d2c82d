'use client';

import { createContext, use, useId, type ReactNode } from 'react';
import { cn } from './cn';

interface ControlProps {
  id?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

const FieldContext = createContext<ControlProps>({});

/** The attributes that tie a control to the label, hint and error of the Field around it. */
export function useFieldControl(): ControlProps {
  return use(FieldContext);
}

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | null;
  /** Shown at the far end of the label's line. */
  aside?: ReactNode;
  className?: string;
  /** One Input, Textarea or Select. */
  children: ReactNode;
}

export function Field({ label, hint, error, aside, className, children }: FieldProps): ReactNode {
  const id = useId();
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ');
  const control = {
    id,
    'aria-describedby': describedBy || undefined,
    'aria-invalid': Boolean(error),
  };

  return (
    <div className={cn('flex min-w-0 flex-col gap-1', className)}>
      <div className="flex flex-wrap items-center justify-between gap-x-2">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {aside && <span className="meta">{aside}</span>}
      </div>
      <FieldContext value={control}>{children}</FieldContext>
      {error && (
        <p id={`${id}-error`} ref={bringIntoView} role="alert" className="text-xs text-danger">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="meta">
          {hint}
        </p>
      )}
    </div>
  );
}

/** In a long form, the field that the server refused may have been scrolled away. */
function bringIntoView(error: HTMLElement | null): void {
  error?.scrollIntoView({ block: 'nearest' });
}

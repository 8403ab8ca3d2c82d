'use client';

import { useId, type ComponentProps, type ReactNode } from 'react';
import { cn } from './cn';

interface CheckboxProps extends Omit<ComponentProps<'input'>, 'type'> {
  label: ReactNode;
  hint?: ReactNode;
  type?: 'checkbox' | 'radio';
}

export function Checkbox({
  label,
  hint,
  type = 'checkbox',
  className,
  ...props
}: CheckboxProps): ReactNode {
  const id = useId();
  return (
    <label className={cn('flex cursor-pointer items-start gap-2 max-md:min-h-11', className)}>
      <input
        type={type}
        aria-labelledby={`${id}-label`}
        aria-describedby={hint ? `${id}-hint` : undefined}
        className="mt-0.75 size-3.5 flex-none accent-ink outline-offset-2"
        {...props}
      />
      <span className="min-w-0">
        <span id={`${id}-label`} className="font-medium">
          {label}
        </span>
        {hint && (
          <span id={`${id}-hint`} className="meta block">
            {hint}
          </span>
        )}
      </span>
    </label>
  );
}

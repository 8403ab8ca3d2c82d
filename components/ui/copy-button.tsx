'use client';

import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode, type Ref } from 'react';
import { cn } from './cn';
import { announce } from './toast';

interface CopyButtonProps {
  value: string;
  /** What is copied, as in "Copy case key". */
  label: string;
  className?: string;
  ref?: Ref<HTMLButtonElement>;
}

export function CopyButton({ value, label, className, ref }: CopyButtonProps): ReactNode {
  const [isCopied, setCopied] = useState(false);

  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      announce('The browser did not allow copying. Select the text and copy it by hand.', 'danger');
    }
  }

  return (
    <button
      ref={ref}
      type="button"
      aria-label={`Copy ${label}`}
      onClick={copy}
      className={cn(
        'relative -my-0.5 inline-grid size-6 flex-none place-items-center rounded-sm text-ink-3 hover:bg-fill-strong hover:text-ink max-md:after:absolute max-md:after:-inset-2.5',
        className,
      )}
    >
      {isCopied ? <Check className="text-ok" /> : <Copy />}
      <span role="status" className="sr-only">
        {isCopied && 'Copied'}
      </span>
    </button>
  );
}

import type { ReactNode, Ref } from 'react';
import { cn } from './cn';
import { CopyButton } from './copy-button';

interface CommandBlockProps {
  command: string;
  /** What it is, such as "escalation command". */
  label: string;
  className?: string;
  copyRef?: Ref<HTMLButtonElement>;
}

/** A shell command, or any other text that is there to be copied whole. */
export function CommandBlock({ command, label, className, copyRef }: CommandBlockProps): ReactNode {
  return (
    <figure
      aria-label={label}
      className={cn(
        'flex items-start gap-2 rounded-md border bg-subtle py-2 pr-1.5 pl-3 text-left',
        className,
      )}
    >
      <pre className="min-w-0 flex-1 leading-5 wrap-anywhere whitespace-pre-wrap">
        <code>{command}</code>
      </pre>
      <CopyButton ref={copyRef} value={command} label={label} />
    </figure>
  );
}

import type { ReactNode } from 'react';
import { cn } from './cn';

interface QuestionProps {
  title: ReactNode;
  className?: string;
  /** One line on why it is asked. */
  children?: ReactNode;
}

/** What the person is asked. It comes first on the screen. */
export function Question({ title, className, children }: QuestionProps): ReactNode {
  return (
    <div className={cn('-mb-1.5 min-w-0 wrap-anywhere', className)}>
      <h1 className="text-lg font-semibold tracking-[-0.02em]">{title}</h1>
      {children && <p className="text-ink-2">{children}</p>}
    </div>
  );
}

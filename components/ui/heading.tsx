import type { ReactNode } from 'react';
import { cn } from './cn';

interface HeadingProps {
  as?: 'h2' | 'h3';
  id?: string;
  /** Shown at the far end of the line. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Heading({
  as: Tag = 'h2',
  id,
  aside,
  className,
  children,
}: HeadingProps): ReactNode {
  return (
    <div className={cn('mb-1.5 flex flex-wrap items-center gap-x-2', className)}>
      <Tag id={id}>{children}</Tag>
      {aside && <div className="meta ml-auto flex items-center gap-2">{aside}</div>}
    </div>
  );
}

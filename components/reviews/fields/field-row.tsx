import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import type { Row } from '../rows';
import { useFollowFocus } from './use-follow-focus';

interface FieldRowProps {
  row: Row;
  onSelect: () => void;
  children: ReactNode;
}

export function FieldRow({ row, onSelect, children }: FieldRowProps): ReactNode {
  const { name, focused } = row;
  const item = useFollowFocus<HTMLLIElement>(row);

  return (
    <li
      ref={item}
      tabIndex={-1}
      aria-label={name}
      aria-current={focused || undefined}
      onClick={focused ? undefined : onSelect}
      className={cn(
        'border outline-none md:scroll-my-14',
        focused
          ? 'overflow-hidden rounded-lg border-line-strong shadow-card'
          : 'cursor-pointer border-x-transparent border-t-transparent hover:bg-subtle has-[+[aria-current]]:border-b-transparent',
      )}
    >
      {children}
    </li>
  );
}

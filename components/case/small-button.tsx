import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';

/** The panel's actions stay quieter than the decision beside it. */
export function SmallButton({ className, ...props }: ButtonProps): ReactNode {
  return (
    <Button variant="quiet" className={cn('h-6 gap-1 px-1.5 text-xs', className)} {...props} />
  );
}

import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { CardFooter } from '@/components/ui/card';

interface Props {
  reason: string;
  /** What the person can still do. */
  children?: ReactNode;
}

export function RefusalFooter({ reason, children }: Props): ReactNode {
  return (
    <CardFooter>
      <p className="flex min-w-0 flex-1 basis-64 items-center gap-2 text-ink-2">
        <Lock /> {reason}
      </p>
      {children}
    </CardFooter>
  );
}

import { User } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';

export function WithYou({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <State tone="info" icon={User}>
      {count} with you
    </State>
  );
}

interface OldestWaitProps {
  since: string | null;
  /** What to say when nothing waits. */
  none: string;
}

export function OldestWait({ since, none }: OldestWaitProps): ReactNode {
  if (!since) return none;
  return (
    <span>
      Oldest has waited <Time value={since} format="elapsed" />
    </span>
  );
}

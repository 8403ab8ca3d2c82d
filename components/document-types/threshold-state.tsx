import { Eye, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '@/components/ui/state';

export function NoThreshold(): ReactNode {
  return <State icon={Eye}>None: always reviewed</State>;
}

export function Uncertified({ children }: { children: ReactNode }): ReactNode {
  return (
    <State tone="warn" icon={Pencil}>
      {children}
    </State>
  );
}

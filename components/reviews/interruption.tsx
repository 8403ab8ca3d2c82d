import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';

interface InterruptionProps {
  action: string;
  onAction: () => void;
  children: ReactNode;
}

/** Something happened elsewhere that stands in the way of submitting. */
export function Interruption({ action, onAction, children }: InterruptionProps): ReactNode {
  const button = (
    <button type="button" className="link flex-none font-medium" onClick={onAction}>
      {action}
    </button>
  );
  return (
    <Note role="alert" tone="warn" icon={TriangleAlert} action={button} className="w-full">
      {children}
    </Note>
  );
}

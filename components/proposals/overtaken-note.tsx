import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';

/** Says in an open dialog that its decision can no longer be made, wherever it is scrolled to. */
export function OvertakenNote({ refusal }: { refusal: string | null }): ReactNode {
  if (!refusal) return null;
  return (
    <Note role="alert" tone="warn" icon={Ban} className="sticky top-0 z-10">
      {refusal}
    </Note>
  );
}

import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';

/** Says in an open dialog that its decision can no longer be made. */
export function OvertakenNote({ refusal }: { refusal: string | null }): ReactNode {
  if (!refusal) return null;
  return (
    <Note role="alert" tone="warn" icon={Ban}>
      {refusal}
    </Note>
  );
}

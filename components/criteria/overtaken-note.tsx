import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Note } from '@/components/ui/note';

interface Props {
  /** The words that are in force now. */
  children: string;
  onDiscard: () => void;
}

/** A draft can be older than a colleague's change, and would hide it. */
export function OvertakenNote({ children, onDiscard }: Props): ReactNode {
  return (
    <Note tone="warn" icon={TriangleAlert}>
      <b>It has changed since you began.</b> Saving replaces this:
      <p className="my-1.5 whitespace-pre-wrap">{children}</p>
      <Button onClick={onDiscard}>Start again from this</Button>
    </Note>
  );
}

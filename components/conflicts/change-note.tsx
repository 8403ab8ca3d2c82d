import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sourced } from '@/components/evidence/source-aspects';
import { Button } from '@/components/ui/button';
import { Note } from '@/components/ui/note';
import { nameSource, printValue } from '@/lib/evidence/words';

/** What has changed since the person opened the conflict. */
export function ChangeNote({ added, onSeen }: { added: Sourced[]; onSeen: () => void }): ReactNode {
  return (
    <Note
      role="status"
      tone="warn"
      icon={RotateCcw}
      action={<Button onClick={onSeen}>I have read it</Button>}
    >
      <b>This changed while you were reading.</b>{' '}
      {added.length === 0 && 'See its rulings and domains above.'}
      <ul>
        {added.map(({ source }) => (
          <li key={source.id}>
            New: {printValue(source)}, from {nameSource(source)}
          </li>
        ))}
      </ul>
    </Note>
  );
}

import { CheckCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { type Doubts, isFault } from './attention';

/** What the type's rules hold against the values on screen. */
export function Faults({ reasons = [], faults }: Doubts): ReactNode {
  const isMended = faults?.length === 0 && reasons.some(isFault);
  if (!faults?.length && !isMended) return null;

  return (
    <div
      role="status"
      aria-label="Checks"
      tabIndex={0}
      className="flex max-h-24 w-full flex-col gap-1 overflow-y-auto"
    >
      {faults?.map(({ detail }, index) => (
        <Note key={index} tone="danger" icon={TriangleAlert}>
          {detail}
        </Note>
      ))}
      {isMended && (
        <Note tone="ok" icon={CheckCheck}>
          The checks pass now.
        </Note>
      )}
    </div>
  );
}

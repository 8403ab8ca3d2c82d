import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import type { DocumentView } from '@/lib/documents/schema';

/** Why a document that was accepted is back. */
export function RecallNote({
  document: { recall, status },
}: {
  document: DocumentView;
}): ReactNode {
  if (!recall) return null;
  const isWaiting = status === 'in_review';
  return (
    <Note tone={isWaiting ? 'warn' : 'neutral'} icon={RotateCcw}>
      <b>Recalled after a drift alarm.</b> It was accepted, but too many samples had{' '}
      <code>{recall.segment}</code> wrong.{' '}
      {isWaiting && 'That field needs a look, whatever its confidence. '}
      {recall.by.name} wrote: {recall.reason}
    </Note>
  );
}

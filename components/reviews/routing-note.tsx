import { Dices, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { RecallNote } from '@/components/drift/recall-note';
import { Note } from '@/components/ui/note';
import type { Reason } from '@/lib/documents/schema';
import type { Review } from '@/lib/reviews/schema';
import { isFault } from './attention';

const aboutConfidence: Reason['code'][] = ['below_threshold', 'no_confidence', 'no_threshold'];

/** Why this document is in front of the reviewer. Faults are told in the foot, as they change. */
export function RoutingNote({ review: { document, followUp } }: { review: Review }): ReactNode {
  const { reasons } = document;
  if (!reasons) {
    return (
      <Note icon={Dices}>
        <b>A random sample.</b> It measures accuracy, so every field needs a verdict, and confidence
        is hidden so that it cannot sway you. A type’s first documents are all samples.
      </Note>
    );
  }

  if (document.recall) return <RecallNote document={document} />;

  const told = reasons.filter(
    (reason) => !isFault(reason) && !(followUp && aboutConfidence.includes(reason.code)),
  );
  return (
    <Note tone="warn" icon={Flag}>
      <b>{followUp ? 'Before this goes out.' : 'Routed for risk.'}</b>{' '}
      {followUp && 'Your verdicts are saved. This was hidden while you judged the sample. '}
      {reasons.some(isFault) && `It broke a rule for the type ${document.documentType}. `}
      {told.map(({ detail }) => detail).join(' ')}
    </Note>
  );
}

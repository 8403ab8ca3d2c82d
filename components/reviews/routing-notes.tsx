import { CheckCheck, Dices, Flag, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import type { Reason } from '@/lib/documents/schema';
import type { Review } from '@/lib/reviews/schema';
import { isObjection } from './attention';

const isAboutValues = (reason: Reason): boolean => isObjection(reason) && reason.code !== 'repeat';

interface RoutingNotesProps {
  review: Review;
  /** What the rules say now. It takes the place of what they said on arrival. */
  faults: Reason[] | null;
}

/** Why this document is in front of the reviewer. */
export function RoutingNotes({
  review: { document, followUp },
  faults,
}: RoutingNotesProps): ReactNode {
  const { reasons } = document;
  if (!reasons) {
    return (
      <Note icon={Dices}>
        <b>A random sample.</b> It measures accuracy, so every field needs a verdict, and confidence
        is hidden so that it cannot sway you. A type’s first documents are all samples.
      </Note>
    );
  }

  const fixed = reasons.filter((reason) => !(faults && isAboutValues(reason)));
  const shown = followUp
    ? fixed.filter((reason) => isObjection(reason) || reason.code === 'flagged')
    : fixed;
  return (
    <>
      {(followUp || shown.length > 0) && (
        <Note tone="warn" icon={Flag}>
          <b>{followUp ? 'Before this goes out.' : 'Routed for risk.'}</b>{' '}
          {followUp && 'Your verdicts are saved. This was hidden while you judged the sample. '}
          {shown.map(({ detail }) => detail).join(' ')}
        </Note>
      )}
      <Faults faults={faults} hadSome={reasons.some(isAboutValues)} />
    </>
  );
}

export function Faults({
  faults,
  hadSome,
}: {
  faults: Reason[] | null;
  hadSome: boolean;
}): ReactNode {
  return (
    <div role="status" className="flex flex-col gap-1.5 empty:hidden">
      {faults?.map(({ detail }, index) => (
        <Note key={index} tone="danger" icon={TriangleAlert}>
          {detail}
        </Note>
      ))}
      {faults?.length === 0 && hadSome && (
        <Note tone="ok" icon={CheckCheck}>
          The checks pass now.
        </Note>
      )}
    </div>
  );
}

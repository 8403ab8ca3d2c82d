import { Dices, Flag, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyableId } from '@/components/ui/copyable-id';
import { Note } from '@/components/ui/note';
import { Question } from '@/components/ui/question';
import { Time } from '@/components/ui/time';
import type { Review } from '@/lib/reviews/schema';

export function ReviewHeading({ review: { document, sample } }: { review: Review }): ReactNode {
  const { id, documentType, extractor, receivedAt, reasons = [] } = document;

  return (
    <>
      <div className="mb-1.5 flex flex-wrap items-baseline justify-between gap-x-4 gap-y-2">
        <Question title={`Does this match the ${documentType}?`}>
          {extractor ? (
            <>
              Read by extractor <code>{extractor}</code>,
            </>
          ) : (
            'Arrived'
          )}{' '}
          <Time value={receivedAt} />
        </Question>
        <CopyableId value={id} label="document id" />
      </div>
      {sample ? (
        <Note icon={Dices}>
          <b>A random sample.</b> It measures accuracy, so every field needs a verdict, and
          confidence is hidden so that it cannot sway you. A type’s first documents are all samples.
        </Note>
      ) : (
        <Note tone="warn" icon={Flag}>
          <b>Routed for risk.</b> {reasons.map(({ detail }) => detail).join(' ')}
        </Note>
      )}
    </>
  );
}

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

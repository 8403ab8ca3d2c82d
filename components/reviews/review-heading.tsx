import { MessageCircleQuestion, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyableId } from '@/components/ui/copyable-id';
import { Note } from '@/components/ui/note';
import { Question } from '@/components/ui/question';
import { Time } from '@/components/ui/time';
import type { DocumentView } from '@/lib/documents/schema';
import type { Review } from '@/lib/reviews/schema';

interface DocumentHeadingProps {
  title: string;
  document: DocumentView;
  finalType: string;
}

export function DocumentHeading({ title, document, finalType }: DocumentHeadingProps): ReactNode {
  const { id, documentType, extractor, origin, receivedAt, dueAt } = document;

  return (
    <div className="mb-0.5 flex flex-wrap items-baseline justify-between gap-x-4 gap-y-2">
      <Question title={title}>
        {extractor ? (
          <>
            Read by extractor <code>{extractor}</code>,
          </>
        ) : (
          'Arrived'
        )}{' '}
        <Time value={receivedAt} />
        {origin && ` · From ${origin}`}
        {dueAt && (
          <>
            {' · '}
            <b className="font-medium text-ink">
              Due <Time value={dueAt} />
            </b>
          </>
        )}
        {finalType !== documentType && ` · Sent as ${documentType}`}
      </Question>
      <CopyableId value={id} label="document id" />
    </div>
  );
}

/** What those who had it before have said. */
export function Remarks({ review: { question, skips } }: { review: Review }): ReactNode {
  return (
    <>
      {question && (
        <Note tone="info" icon={MessageCircleQuestion} className="whitespace-pre-wrap">
          <b>{question.by.name} asks:</b> {question.text}
        </Note>
      )}
      {skips.map(({ by, why }) => (
        <Note key={by.id} icon={SkipForward}>
          <b>{by.name} skipped it:</b> {why}
        </Note>
      ))}
    </>
  );
}

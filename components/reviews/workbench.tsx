import type { ReactNode } from 'react';
import { CaseHint } from '@/components/case/case-hint';
import { CasePanel } from '@/components/case/case-panel';
import { Button } from '@/components/ui/button';
import { Detail } from '@/components/ui/detail';
import { announce } from '@/components/ui/toast';
import { useMe } from '@/lib/client/me';
import { useApiMutation, useApiQuery } from '@/lib/client/use-api';
import { refusalOf } from '@/lib/reviews/rules';
import type { Review } from '@/lib/reviews/schema';
import { DisputeNote } from './dispute/dispute-note';
import { toSettle } from './dispute/settling';
import { Sides } from './dispute/sides';
import { ReviewMoves } from './moves/review-moves';
import { Lease } from './queue/lease';
import { QueueBar } from './queue/queue-bar';
import type { ReviewQueue } from './queue/use-next-review';
import { DocumentHeading, Remarks } from './review-heading';
import { RoutingNote } from './routing-note';
import { Sheet } from './sheet';
import { SubmitFoot } from './submit-foot';
import { useVerdicts } from './use-verdicts';

interface WorkbenchProps {
  /** The review as the queue handed it out. */
  taken: Review;
  queue: ReviewQueue;
}

/** Its frame stays from one document to the next, so that only the sheet is drawn again. */
export function Workbench({ taken, queue }: WorkbenchProps): ReactNode {
  const params = { id: taken.id };
  const live = useApiQuery('GET /reviews/{id}', { params }, { known: taken });
  // What is cached from before this lease may name another holder.
  const review = (live.isFetchedAfterMount && live.data) || taken;
  const { document } = review;

  const lost = refusalOf(review, useMe().id)?.reason;
  const release = useApiMutation('POST /reviews/{id}/release', { onSuccess: queue.pause });
  const putBack = (): void =>
    release.mutate({ params }, { onError: ({ message }) => announce(message, 'danger') });

  return (
    <Detail
      bar={
        <QueueBar queue={queue} titleAs="h2" status={!lost && <Lease review={review} />}>
          <Button
            variant="quiet"
            shortcut="P"
            pending={release.isPending}
            disabledReason={lost}
            onClick={putBack}
          >
            Put back
          </Button>
        </QueueBar>
      }
      panel={document.case && <CasePanel key={document.case} caseKey={document.case} />}
      panelHint={document.case && <CaseHint caseKey={document.case} />}
    >
      <ReviewSheet key={review.id} taken={taken} review={review} lost={lost} queue={queue} />
    </Detail>
  );
}

interface ReviewSheetProps extends WorkbenchProps {
  /** The same review, as it is now. */
  review: Review;
  /** Why it is no longer this person's. */
  lost: string | undefined;
}

function ReviewSheet({ taken, review, lost, queue }: ReviewSheetProps): ReactNode {
  const { dispute } = taken;
  const document = dispute ? toSettle(review.document, dispute) : review.document;
  const verdicts = useVerdicts(document, review.rules, {
    name: `review:${taken.id}`,
    version: taken.version,
    verdicts: taken.suggested,
    finalType: taken.suggestedType ?? document.finalType,
  });

  return (
    <Sheet
      document={document}
      verdicts={verdicts}
      aboutField={dispute && ((row) => <Sides dispute={dispute} row={row} verdicts={verdicts} />)}
      heading={
        <>
          <DocumentHeading
            title={
              dispute
                ? `What does the ${verdicts.finalType} say?`
                : `Does this match the ${verdicts.finalType}?`
            }
            document={document}
            finalType={verdicts.finalType}
          />
          <Remarks review={review} />
          {dispute ? <DisputeNote dispute={dispute} /> : <RoutingNote review={review} />}
        </>
      }
      moves={
        <ReviewMoves
          review={review}
          verdicts={verdicts}
          disabledReason={lost}
          onDone={queue.goOn}
        />
      }
    >
      <SubmitFoot review={review} verdicts={verdicts} lost={lost} queue={queue} />
    </Sheet>
  );
}

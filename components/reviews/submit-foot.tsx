import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/error-note';
import { Kbd } from '@/components/ui/kbd';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import type { Review } from '@/lib/reviews/schema';
import { fromSettled } from './dispute/settling';
import { toSubmit } from './draft';
import { Interruption } from './interruption';
import { ReasonDialog } from './moves/reason-dialog';
import { answering } from './moves/wording';
import { Progress } from './progress';
import type { ReviewQueue } from './queue/use-next-review';
import type { Verdicts } from './use-verdicts';

interface SubmitFootProps {
  review: Review;
  verdicts: Verdicts;
  /** Why the review is no longer this person's. */
  lost: string | undefined;
  queue: ReviewQueue;
}

export function SubmitFoot({ review, verdicts, lost: refusal, queue }: SubmitFootProps): ReactNode {
  const [isAnswering, setAnswering] = useState(false);
  const submit = useApiMutation('POST /reviews/{id}/submit', {
    async onSuccess({ document }) {
      if (document.status === 'in_review') queue.askAgain();
      else {
        await queue.goOn();
        announce(`Submitted ${document.id}`);
      }
      verdicts.discard();
    },
  });

  const lost = submit.isPending ? undefined : refusal;
  const changed = review.status === 'pending' && review.version !== verdicts.seenVersion;
  const params = { id: review.id };
  const fields = toSubmit(review.document.fields, verdicts.given);
  const body = {
    fields: review.dispute ? fromSettled(review.dispute, fields) : fields,
    finalType: verdicts.finalType,
    version: verdicts.seenVersion,
    showFlags: true,
  };

  return (
    <>
      {lost && (
        <Interruption action="Take the next one" onAction={queue.askAgain}>
          {lost}
        </Interruption>
      )}
      {!lost && changed && (
        <Interruption action="I have checked" onAction={() => verdicts.see(review.version)}>
          The sender has replaced the page. Check your verdicts against this one.
        </Interruption>
      )}
      {!lost && submit.error?.code !== 'stale_version' && (
        <ErrorNote error={submit.error} className="w-full" />
      )}
      <Progress verdicts={verdicts} />
      {verdicts.unseen && !review.dispute?.fields.length && (
        <Button onClick={verdicts.confirm}>
          I have looked <Kbd keys="Enter" className="max-md:hidden" />
        </Button>
      )}
      <Button
        variant="primary"
        shortcut="Mod+Enter"
        pending={submit.isPending}
        disabledReason={
          lost ?? (changed ? 'Check the new page first.' : whatIsLacking(review, verdicts))
        }
        onClick={() => (review.question ? setAnswering(true) : submit.mutate({ params, body }))}
      >
        Submit and go on
      </Button>
      {isAnswering && (
        <ReasonDialog
          {...answering}
          description={`${review.question?.by.name} asks: ${review.question?.text}`}
          name={`answer:${review.id}`}
          mutation={submit}
          onSubmit={(answer) => submit.mutateAsync({ params, body: { ...body, answer } })}
          onClose={() => setAnswering(false)}
        />
      )}
    </>
  );
}

/** Needing one deed keeps a second press of the keys from completing an unseen document. */
function whatIsLacking(
  { sample, dispute, document }: Review,
  { rows, given, unseen, finalType }: Verdicts,
): string | null {
  const open = rows.length - given.length;
  if (dispute && open > 0) return `Settle every field first: ${open} to go.`;
  if (unseen) return 'Look it over first, then press Enter.';

  if (open === 0) return null;
  if (sample) return `A sample needs a verdict on every field: ${open} to go.`;
  return given.length === 0 && finalType === document.documentType
    ? 'Give a verdict on at least one field.'
    : null;
}

import { Ban, MessageCircleQuestion, SkipForward } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import type { Review } from '@/lib/reviews/schema';
import type { Verdicts } from '../use-verdicts';
import { ChangeType } from './change-type';
import { ReasonDialog } from './reason-dialog';
import { asking, rejecting, skipping } from './wording';

interface ReviewMovesProps {
  review: Review;
  verdicts: Verdicts;
  disabledReason: string | undefined;
  onDone: () => void;
}

/** The ways out of a review other than submitting it. */
export function ReviewMoves({
  review,
  verdicts,
  disabledReason,
  onDone,
}: ReviewMovesProps): ReactNode {
  const [open, setOpen] = useState<'skip' | 'ask' | 'reject' | null>(null);
  const leave = (word: string, { keepDraft = false } = {}) => ({
    onSuccess() {
      announce(`${word} ${review.document.id}`);
      if (!keepDraft) verdicts.discard();
      onDone();
    },
  });
  const skip = useApiMutation('POST /reviews/{id}/skip', leave('Skipped', { keepDraft: true }));
  const ask = useApiMutation('POST /reviews/{id}/ask', leave('Asked the QA leads about'));
  const reject = useApiMutation('POST /reviews/{id}/reject', leave('Rejected'));

  const params = { id: review.id };
  const button = { variant: 'quiet', disabledReason } as const;
  const dialog = { name: `${open}:${review.id}`, onClose: () => setOpen(null) };

  return (
    <>
      <Button {...button} icon={SkipForward} shortcut="S" onClick={() => setOpen('skip')}>
        Skip
      </Button>
      {!review.question && !review.dispute && (
        <Button
          {...button}
          icon={MessageCircleQuestion}
          shortcut="Q"
          onClick={() => setOpen('ask')}
        >
          Ask a QA lead
        </Button>
      )}
      <ChangeType verdicts={verdicts} />
      <Button {...button} icon={Ban} shortcut="X" onClick={() => setOpen('reject')}>
        Reject
      </Button>

      {open === 'skip' && (
        <ReasonDialog
          {...skipping}
          {...dialog}
          mutation={skip}
          onSubmit={(reason) => skip.mutateAsync({ params, body: { reason } })}
        />
      )}
      {open === 'ask' && (
        <ReasonDialog
          {...asking}
          {...dialog}
          mutation={ask}
          onSubmit={(question) =>
            ask.mutateAsync({
              params,
              body: { question, fields: verdicts.given, finalType: verdicts.finalType },
            })
          }
        />
      )}
      {open === 'reject' && (
        <ReasonDialog
          {...rejecting}
          {...dialog}
          mutation={reject}
          onSubmit={(reason) =>
            reject.mutateAsync({ params, body: { reason, version: review.version } })
          }
        />
      )}
    </>
  );
}

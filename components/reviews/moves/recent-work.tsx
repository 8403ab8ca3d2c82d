import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DocumentLink } from '@/components/documents/document-link';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { QueryState } from '@/components/ui/query-state';
import { Time } from '@/components/ui/time';
import { announce } from '@/components/ui/toast';
import { useApiMutation, useApiQuery } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import type { RecentWork, Review } from '@/lib/reviews/schema';

interface UndoProps {
  onUndone: (review: Review) => void;
}

export function UndoButton({ onUndone }: UndoProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="quiet"
        icon={Undo2}
        shortcut="Z"
        shortcutLabel="Undo, and recent work"
        onClick={() => setOpen(true)}
      >
        <span className="max-md:sr-only">Undo</span>
      </Button>
      {isOpen && <RecentDialog onUndone={onUndone} onClose={() => setOpen(false)} />}
    </>
  );
}

function RecentDialog({ onUndone, onClose }: UndoProps & { onClose: () => void }): ReactNode {
  const recent = useApiQuery('GET /reviews/recent');
  // What was read when the dialog was last open may name an earlier submission.
  const last = recent.isFetchedAfterMount
    ? recent.data?.items.find(({ undoable }) => undoable)
    : undefined;
  const undo = useApiMutation('POST /reviews/{id}/undo', {
    onSuccess(review) {
      announce(`Reopened ${review.document.id}`);
      onClose();
      onUndone(review);
    },
  });

  return (
    <Dialog
      chordOnly
      title="Your recent work"
      description="Undo reopens your last submission, within an hour, and tells the sender. Open an older one to amend it."
      error={undo.error}
      submit={{
        label: last ? `Undo ${last.document.id}` : 'Undo',
        onSubmit: () => last && undo.mutate({ params: { id: last.id } }),
        pending: undo.isPending || !recent.isFetchedAfterMount,
        disabledReason: recent.isFetchedAfterMount && !last && 'There is no submission to undo.',
      }}
      onClose={onClose}
    >
      <QueryState query={recent}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="text-ink-2">What you submit appears here.</p>
          ) : (
            <ul className="divide-y">
              {items.map((item) => (
                <Item key={`${item.id} ${item.did}`} item={item} />
              ))}
            </ul>
          )
        }
      </QueryState>
    </Dialog>
  );
}

function Item({ item: { document, did, at, question, answer } }: { item: RecentWork }): ReactNode {
  return (
    <li className="py-1.5 wrap-anywhere">
      <div className="flex justify-between gap-3">
        <span>
          {did === 'asked' ? 'Asked about' : humanize(did)} {document.type}{' '}
          <DocumentLink document={document} />
        </span>
        <span className="meta flex-none">
          <Time value={at} />
        </span>
      </div>
      {question && (
        <p className="meta">
          “{question}”{' '}
          {answer ? `${answer.by.name}: ${answer.text ?? 'finished it.'}` : 'No answer yet.'}
        </p>
      )}
    </li>
  );
}

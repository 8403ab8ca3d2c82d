import type { ReactNode } from 'react';
import { CaseHint } from '@/components/case/case-hint';
import { CasePanel } from '@/components/case/case-panel';
import { Button } from '@/components/ui/button';
import { Detail } from '@/components/ui/detail';
import { ErrorNote } from '@/components/ui/error-note';
import { KeyHint } from '@/components/ui/kbd';
import { Body, Foot } from '@/components/ui/page';
import { announce } from '@/components/ui/toast';
import { useMe } from '@/lib/client/me';
import { useApiMutation, useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import { type Queue, refusalOf } from '@/lib/reviews/rules';
import type { Review } from '@/lib/reviews/schema';
import { FieldList } from './field-list';
import { Lease } from './lease';
import { PageViewer } from './page-viewer';
import { QueueTabs } from './queue-tabs';
import { Interruption, ReviewHeading } from './review-heading';
import { summarize } from './row-states';
import { Split } from './split';
import { usePage } from './use-page';
import { useVerdicts, type Verdicts } from './use-verdicts';

interface WorkbenchProps {
  /** The review as the queue handed it out. */
  taken: Review;
  queue: Queue;
  onDone: () => void;
  onPutBack: () => void;
}

export function Workbench({ taken, queue, onDone, onPutBack }: WorkbenchProps): ReactNode {
  const params = { id: taken.id };
  const live = useApiQuery('GET /reviews/{id}', { params });
  // What is cached from before this lease may name another holder.
  const review = (live.isFetchedAfterMount && live.data) || taken;
  const { document } = review;
  const verdicts = useVerdicts({ ...review, version: taken.version });
  const pages = usePage(document, verdicts.current);

  const release = useApiMutation('POST /reviews/{id}/release', { onSuccess: onPutBack });
  const submit = useApiMutation('POST /reviews/{id}/submit', {
    onSuccess() {
      announce(`Submitted ${document.id}`);
      verdicts.discard();
      onDone();
    },
  });

  const me = useMe();
  const lost = submit.isPending ? undefined : refusalOf(review, me.id)?.reason;
  const changed = review.status === 'pending' && review.version !== verdicts.seenVersion;
  const body = { fields: verdicts.toSubmit, version: verdicts.seenVersion };
  const error = submit.error ?? release.error;

  const bar = (
    <>
      <QueueTabs queue={queue} titleAs="h2" />
      <div className="ml-auto flex flex-wrap items-center md:gap-x-4">
        {!lost && <Lease review={review} />}
        <KeyHint keys="J K">Field</KeyHint>
        <KeyHint keys="?">All keys</KeyHint>
        <Button
          variant="quiet"
          shortcut="P"
          pending={release.isPending}
          disabledReason={lost}
          onClick={() => release.mutate({ params })}
        >
          Put back
        </Button>
      </div>
    </>
  );

  return (
    <Detail
      bar={bar}
      panel={document.case && <CasePanel caseKey={document.case} />}
      panelHint={document.case && <CaseHint caseKey={document.case} />}
    >
      <Split page={<PageViewer document={document} pages={pages} verdicts={verdicts} />}>
        <Body className="gap-3">
          <ReviewHeading review={review} />
          <FieldList verdicts={verdicts} pages={pages} showConfidence={!review.sample} />
        </Body>
        <Foot className="flex flex-wrap items-center gap-2">
          {lost && (
            <Interruption action="Take the next one" onAction={onDone}>
              {lost}
            </Interruption>
          )}
          {!lost && changed && (
            <Interruption action="I have checked" onAction={() => verdicts.see(review.version)}>
              The sender has replaced the page. Check your verdicts against this one.
            </Interruption>
          )}
          {!lost && error?.code !== 'stale_version' && (
            <ErrorNote error={error} className="w-full" />
          )}
          <p role="status" className="flex-1 text-ink-2">
            <b className="font-medium">{count(verdicts.rows.length, 'field')}</b>
            {verdicts.rows.length > 0 && `: ${summarize(verdicts.rows)}`}
          </p>
          <Button
            variant="primary"
            shortcut="Mod+Enter"
            pending={submit.isPending}
            disabledReason={
              lost ?? (changed ? 'Check the new page first.' : whatIsLacking(review, verdicts))
            }
            onClick={() => submit.mutate({ params, body })}
          >
            Submit and go on
          </Button>
        </Foot>
      </Split>
    </Detail>
  );
}

/** Needing one verdict keeps a second press of the keys from completing an unseen document. */
function whatIsLacking({ sample }: Review, { rows, toSubmit }: Verdicts): string | null {
  const open = rows.length - toSubmit.length;
  if (open === 0) return null;
  if (sample) return `A sample needs a verdict on every field: ${open} to go.`;
  return toSubmit.length === 0 ? 'Give a verdict on at least one field.' : null;
}

'use client';

import { Check } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { useCan } from '@/lib/client/me';
import { count, listSome, percentage } from '@/lib/core/words';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import type { TypeThresholds } from '@/lib/documents/thresholds/schema';
import { blockersOf, nearestToAttempt, progressOf } from './progress';
import { TrialMeter } from './trial-meter';
import { basisNames, describeLack, describeNeed } from './wording';

/** The way from reviewing everything, as far as this type has come. */
export function FirstSteps({ type }: { type?: TypeThresholds }): ReactNode {
  const progress = progressOf(type ?? { segments: [] });
  const steps = [
    { title: 'Collect labels', isDone: progress.labelled, body: <Collect type={type} /> },
    { title: 'Get a certificate', isDone: progress.certified, body: <Certify type={type} /> },
    { title: 'Activate it', isDone: progress.activated, body: <Activate type={type} /> },
    { title: 'Cover every field', isDone: progress.covered, body: <Cover type={type} /> },
    { title: 'Review less', isDone: false, body: <Watch /> },
  ];
  const current = steps.findIndex(({ isDone }) => !isDone);

  return (
    <Card aria-labelledby="first-steps">
      <h2 id="first-steps" className="border-b px-4 py-2.5 wrap-anywhere">
        The way to reviewing less
        {type && (
          <span className="meta ml-2 font-normal">
            for <code>{type.documentType}</code>
            {type.extractors.length > 1 && ` read by ${type.extractor ?? UNNAMED_EXTRACTOR}`}
          </span>
        )}
      </h2>
      <ol className="grid max-lg:divide-y lg:grid-cols-5 lg:divide-x">
        {steps.map(({ title, isDone, body }, index) => (
          <li
            key={title}
            aria-current={index === current ? 'step' : undefined}
            className={cn('min-w-0 px-4 py-3', index !== current && 'bg-subtle')}
          >
            <h3 className="flex items-center gap-2">
              <span
                className={cn(
                  'grid size-5 flex-none place-items-center rounded-full bg-fill-strong text-xs text-ink-2',
                  index === current && 'bg-ink text-surface',
                  isDone && 'bg-ok-tint text-ok',
                )}
              >
                {isDone ? <Check role="img" aria-label="Done:" className="size-3" /> : index + 1}
              </span>
              {title}
            </h3>
            <div className="mt-1.5 flex flex-col gap-1.5 text-xs wrap-anywhere text-ink-2">
              {body}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}

type Props = { type?: TypeThresholds };

function Collect({ type }: Props): ReactNode {
  const [canReview, canImport] = [useCan('reviews.work'), useCan('documents.send')];
  const nearest = nearestToAttempt(type?.segments ?? []);
  const samples = new URLSearchParams({
    queue: 'sample',
    ...(type && { type: type.documentType }),
  });

  return (
    <>
      <p>
        <LinkIf href={canReview && `/reviews?${samples}`}>Review random samples</LinkIf>, or{' '}
        <LinkIf href={canImport && '/import'}>import a validation set</LinkIf> that has the true
        values.
      </p>
      {type && nearest && !progressOf(type).labelled && (
        <div className="text-ink">
          <TrialMeter segment={nearest} />
          <p>{describeNeed(nearest)}.</p>
        </div>
      )}
    </>
  );
}

function Certify({ type }: Props): ReactNode {
  const usual = (
    <p>
      At enough labels Holdpoint tries to certify each field, and offers a threshold for those that
      pass.
    </p>
  );
  if (!type) return usual;

  const { segments, target } = type;
  const passed = segments.filter(({ offer, standing }) => offer || standing === 'certified');
  if (passed.length > 0) {
    return (
      <p>
        {passed.length} of {count(segments.length, 'field')} passed. The others are tried again as
        their labels double.
      </p>
    );
  }

  const waiting = segments.find(({ awaitedLabels }) => awaitedLabels > 0);
  if (waiting) return <p className="text-ink">{describeNeed(waiting)}, and then runs by itself.</p>;

  const failed = nearestToAttempt(segments.filter(({ lastAttempt }) => lastAttempt));
  if (!failed?.lastAttempt) return usual;
  return (
    <p className="text-ink">
      Nothing passed at {percentage(target)} on {basisNames[failed.lastAttempt.basis]}. The next
      attempt needs {describeLack(failed)}. More labels will not help a field that is often wrong:
      that takes a better extractor, or another target.
    </p>
  );
}

function Activate({ type }: Props): ReactNode {
  const { offers = 0, certified = 0 } = type?.counts ?? {};
  return (
    <>
      <p>A QA lead puts an offer in force. That is recorded, and can be taken back.</p>
      {offers + certified > 0 && (
        <p className="text-ink">
          {certified} active, {count(offers, 'offer')} waiting below.
        </p>
      )}
    </>
  );
}

function Cover({ type }: Props): ReactNode {
  const blockers = type ? blockersOf(type) : [];
  return (
    <>
      <p>
        A document skips review only if each of its fields has a threshold, certified or manual.
      </p>
      {blockers.length > 0 && <p className="text-ink">Still without: {listSome(blockers, 3)}.</p>}
    </>
  );
}

function Watch(): ReactNode {
  return (
    <p>
      Accepted documents are still sampled. If errors rise, a drift alarm suspends the threshold and
      they return to review.
    </p>
  );
}

function LinkIf({ href, children }: { href: string | false; children: ReactNode }): ReactNode {
  if (!href) return children;
  return (
    <Link href={href} prefetch={false} className="link text-ink">
      {children}
    </Link>
  );
}

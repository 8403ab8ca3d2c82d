'use client';

import { BadgeCheck, Pencil, Target } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { printShare } from '@/components/accuracy/print-rate';
import { typeHref } from '@/components/document-types/type-href';
import { Button } from '@/components/ui/button';
import { Card, CardFooter } from '@/components/ui/card';
import { Select } from '@/components/ui/input';
import { useCan } from '@/lib/client/me';
import { count, percentage } from '@/lib/core/words';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import { RECENT_DAYS, type TypeThresholds } from '@/lib/documents/thresholds/schema';
import { type Decision, DecisionDialogs } from './decision-dialogs';
import { blockersOf, isInForce } from './progress';
import { SegmentTable } from './segment-table';
import { thresholdsHref } from './thresholds-href';
import { describeBlockers, describeCounts } from './wording';

interface Props {
  type: TypeThresholds;
  /** Keys are bound only where it is clear which type they are for. */
  isAlone: boolean;
  onExtractor: (extractor: string) => void;
}

export function TypeCard({ type, isAlone, onExtractor }: Props): ReactNode {
  const { documentType, target, segments } = type;
  const canDecide = useCan('thresholds.set');
  const [decision, decide] = useState<Decision | null>(null);
  const offered = segments.filter(({ offer }) => offer);
  const key = (shortcut: string): string | undefined => (isAlone ? shortcut : undefined);

  return (
    <Card aria-label={documentType}>
      <header className="flex flex-wrap items-center gap-x-3 gap-y-2 border-b px-3 py-2.5">
        <div className="mr-auto min-w-0">
          <div className="flex flex-wrap items-center gap-x-2">
            <h2 className="font-mono text-base wrap-anywhere">
              <Link href={typeHref(documentType)} prefetch={false} className="hover:underline">
                {documentType}
              </Link>
            </h2>
            <Extractor type={type} onChange={onExtractor} />
          </div>
          <p className="meta">
            Target: at most {percentage(target)} wrong among what passes a certified threshold
          </p>
          {type.others.map(({ extractor, ...counts }) => (
            <p key={extractor} className="text-xs wrap-anywhere text-warn">
              Not shown:{' '}
              <Link
                href={thresholdsHref(documentType, extractor)}
                prefetch={false}
                className="link"
              >
                {extractor ?? UNNAMED_EXTRACTOR}
              </Link>{' '}
              has {describeCounts(counts)}.
            </p>
          ))}
        </div>
        {canDecide && (
          <div className="flex flex-wrap gap-2">
            <Button icon={Target} shortcut={key('C')} onClick={() => decide({ kind: 'target' })}>
              Change target
            </Button>
            <Button icon={Pencil} shortcut={key('T')} onClick={() => decide({ kind: 'manual' })}>
              Set by hand
            </Button>
            {offered.length > 0 && (
              <Button
                variant="primary"
                icon={BadgeCheck}
                shortcut={key('A')}
                onClick={() => decide({ kind: 'activate', segments: offered })}
              >
                Activate {count(offered.length, 'offer')}
              </Button>
            )}
          </div>
        )}
      </header>
      <SegmentTable type={type} onDecide={decide} />
      <CardFooter className="justify-between gap-x-6 px-3 text-xs text-ink-2">
        <p className="min-w-0 wrap-anywhere">{describeCover(type)}</p>
        <Skipped {...type.recent} />
      </CardFooter>
      {decision && <DecisionDialogs type={type} decision={decision} onChange={decide} />}
    </Card>
  );
}

function describeCover(type: TypeThresholds): string {
  if (!type.segments.some(isInForce)) {
    return type.extractors.length > 1
      ? `No threshold is in force for ${type.extractor ?? UNNAMED_EXTRACTOR}, so every document that it reads is reviewed.`
      : 'No threshold is in force, so every document is reviewed.';
  }
  const blockers = blockersOf(type);
  return blockers.length > 0
    ? describeBlockers(blockers)
    : 'Every field has a threshold. A document skips review if all its values pass and no rule objects.';
}

function Skipped({ documents, skippedReview }: TypeThresholds['recent']): ReactNode {
  if (documents === 0) return null;
  return (
    <p>
      <b className="text-ink">{printShare(skippedReview / documents)} skipped review</b> in the last{' '}
      {RECENT_DAYS} days: {skippedReview.toLocaleString('en-US')} of {count(documents, 'document')}
    </p>
  );
}

function Extractor({
  type: { documentType, extractor, extractors },
  onChange,
}: {
  type: TypeThresholds;
  onChange: Props['onExtractor'];
}): ReactNode {
  if (extractors.length < 2) {
    return extractor && <span className="meta wrap-anywhere">read by {extractor}</span>;
  }
  return (
    <>
      <span className="meta">read by</span>
      <Select
        aria-label={`Extractor of ${documentType}`}
        value={extractor ?? UNNAMED_EXTRACTOR}
        onChange={({ target }) => onChange(target.value)}
        className="h-6 w-auto max-w-60 text-xs"
      >
        {extractors.map((name) => (
          <option key={name}>{name ?? UNNAMED_EXTRACTOR}</option>
        ))}
      </Select>
    </>
  );
}

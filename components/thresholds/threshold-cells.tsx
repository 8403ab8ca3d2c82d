'use client';

import type { UseQueryResult } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Td } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { ApiError } from '@/lib/client/api-error';
import { useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import type {
  SegmentThreshold,
  ThresholdsReport,
  TypeThresholds,
} from '@/lib/documents/thresholds/schema';
import { ThresholdState } from './threshold-state';
import { thresholdsHref } from './thresholds-href';
import { describeNeed, printConfidence } from './wording';

/** The columns that `ThresholdCells` fills: the state, the confidence and what comes next. */
export const THRESHOLD_COLUMNS = 3;

interface Subject {
  documentType: string;
  /** Null for the unnamed one. */
  extractor: string | null;
}

/** Null is the unnamed extractor, and none is each type's newest. */
export function useThresholds(
  extractor?: string | null,
): UseQueryResult<ThresholdsReport, ApiError> {
  const query = { extractor: extractor === null ? UNNAMED_EXTRACTOR : extractor };
  return useApiQuery('GET /thresholds', { query });
}

function useType({ documentType, extractor }: Subject): TypeThresholds | undefined {
  return useThresholds(extractor).data?.types.find((type) => type.documentType === documentType);
}

export function ThresholdCells({ segment, ...subject }: Subject & { segment: string }): ReactNode {
  const type = useType(subject);
  const own = type?.segments.find((each) => each.segment === segment);
  const { standing = 'none', threshold } = own ?? {};

  return (
    <>
      <Td className="border-l align-middle">{type && <ThresholdState standing={standing} />}</Td>
      <Td className="pr-3 text-right align-middle tabular-nums">
        {threshold && standing !== 'suspended' && printConfidence(threshold.confidence)}
      </Td>
      <Td className="meta py-0 align-middle whitespace-nowrap">
        {own && <Outlook {...own} href={thresholdsHref(subject.documentType, subject.extractor)} />}
      </Td>
    </>
  );
}

function Outlook({ href, ...segment }: SegmentThreshold & { href: string }): ReactNode {
  const { offer, threshold, standing } = segment;
  if (offer) {
    return (
      <Link href={href} prefetch={false} className="link text-info">
        Offer: {printConfidence(offer.confidence)}
      </Link>
    );
  }
  if (threshold?.suspendedAt) {
    return (
      <>
        Since <Time value={threshold.suspendedAt} format="date" />
      </>
    );
  }
  if (standing !== 'certified') {
    // Both schedules would push Escape off the screen, so the second is in the tooltip.
    return (
      <p title={describeNeed(segment)} className="w-35 leading-3.5 whitespace-normal">
        {segment.lastAttempt?.offered === null
          ? 'No threshold passed the last attempt'
          : describeNeed({ ...segment, alternative: null })}
      </p>
    );
  }
  return threshold?.certificate?.basis === 'validation' && 'on validation data';
}

/** "1 of 5 certified", for the row of a type. It is not a cell. */
export function ThresholdSummary(subject: Subject): ReactNode {
  const type = useType(subject);
  if (!type) return null;

  const { certified, segments, offers } = type.counts;
  return (
    <Link
      href={thresholdsHref(subject.documentType, subject.extractor)}
      prefetch={false}
      className="link meta"
    >
      {certified} of {segments} certified{offers > 0 && `, ${count(offers, 'offer')}`}
    </Link>
  );
}

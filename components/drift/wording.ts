import { count } from '@/lib/core/words';
import type { Alarm } from '@/lib/drift/schema';
import { ALARM_AT } from '@/lib/stats/cusum';

export function alarmHref(id: string): string {
  return `/accuracy/alarms/${id}`;
}

export function nameSegment(of: { documentType: string; segment: string }): string {
  return `${of.documentType} / ${of.segment}`;
}

/** For where several extractors are in view: a threshold holds for one alone. */
export function nameWatched(of: Pick<Alarm, 'documentType' | 'segment' | 'extractor'>): string {
  return of.extractor ? `${nameSegment(of)} read by ${of.extractor}` : nameSegment(of);
}

/** Rounded down, so that only an alarm reads as 5.0. */
export function printScore(score: number): string {
  return (Math.floor(score * 10) / 10).toFixed(1);
}

export function printScoreOfLimit(score: number): string {
  return `${printScore(score)} of ${ALARM_AT}`;
}

/** "12 documents", or "more than 10,000 documents" where counting has stopped. */
export function countUnchecked({ documents, more }: Alarm['unchecked']): string {
  return `${more ? 'more than ' : ''}${count(documents, 'document')}`;
}

import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';

/** The Thresholds page for one type. Null is the unnamed extractor, and none is the newest. */
export function thresholdsHref(documentType: string, extractor?: string | null): string {
  const query = new URLSearchParams({ type: documentType });
  if (extractor !== undefined) query.set('extractor', extractor ?? UNNAMED_EXTRACTOR);
  return `/accuracy/thresholds?${query}`;
}

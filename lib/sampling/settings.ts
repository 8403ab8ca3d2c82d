import type { Row } from '@/lib/db/client';
import { samplingRate } from '@/lib/stats/sampling';
import type { SamplingSettings } from './schema';

export function settingsOf(type: Row.DocumentType): SamplingSettings {
  const { acceptedRate, reviewRate, sampleFloor: floor, secondShare } = type;
  return { acceptedRate, reviewRate, floor, secondShare };
}

/** The chance of the next document on a route, with so many of its type in the window. */
export function nextRate(
  { acceptedRate, reviewRate, floor }: SamplingSettings,
  route: 'accepted' | 'review',
  documents: number,
): number {
  const base = route === 'accepted' ? acceptedRate : reviewRate;
  return samplingRate({ base, floor, count: documents + 1 });
}

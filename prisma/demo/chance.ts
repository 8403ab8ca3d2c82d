import { sha256 } from '@/lib/core/digest';

/** From 0 up to 1, and the same for the same words in every demo. */
export function chance(...seed: (string | number)[]): number {
  return Number.parseInt(sha256(seed.join()).slice(0, 8), 16) / 2 ** 32;
}

import { sha256 } from '@/lib/core/digest';
import type { Printed } from './printed';

const errorRates: Record<string, number> = { address: 0.34, company: 0.12, iban: 0.1, total: 0.07 };
const USUAL_ERROR_RATE = 0.02;

const lookalikes: Record<string, string> = {
  0: 'O',
  1: 'l',
  5: 'S',
  8: 'B',
  O: '0',
  I: '1',
  l: 'I',
};

/** From 0 up to 1, and the same in every demo. */
function chance(...seed: string[]): number {
  return Number.parseInt(sha256(seed.join()).slice(0, 8), 16) / 2 ** 32;
}

/** Plays an extractor that confuses look-alike characters, and is usually less sure when it does. */
export function misread(
  id: string,
  { name, truth }: Printed['fields'][number],
): { value: string; confidence: number } {
  const slips = chance(id, name) < (errorRates[name] ?? USUAL_ERROR_RATE);
  const value = slips ? truth.replace(/[0158OIl]/, (letter) => lookalikes[letter] ?? '') : truth;
  const doubt = chance(name, id) * (value === truth ? 0.15 : 0.7);
  return { value, confidence: Number((0.99 - doubt).toFixed(2)) };
}

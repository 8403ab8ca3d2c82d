import { sha256 } from '@/lib/core/digest';
import type { Printed, TrueField } from './printed';

export interface Reading {
  value: string | null;
  confidence: number;
}

const errorRates: Record<string, number> = { address: 0.34, company: 0.12, iban: 0.1, total: 0.07 };
const USUAL_ERROR_RATE = 0.015;

const lookalikes: Record<string, string> = {
  1: '7',
  3: '8',
  5: '6',
  8: '3',
  O: '0',
  I: '1',
  l: 'I',
};

/** From 0 up to 1, and the same for the same document in every demo. */
function chance({ fields }: Printed, ...purpose: string[]): number {
  const seed = [...purpose, ...fields.map(({ truth }) => truth)].join();
  return Number.parseInt(sha256(seed).slice(0, 8), 16) / 2 ** 32;
}

/** Plays an extractor on a good day. */
export function readWell(printed: Printed, { name, truth }: TrueField): Reading {
  return { value: truth, confidence: (99 - Math.floor(8 * chance(printed, name, 'doubt'))) / 100 };
}

/** Plays one that confuses look-alike characters, and is usually less sure when it does. */
export function misread(printed: Printed, field: TrueField): Reading {
  const { name, truth } = field;
  const slips = chance(printed, name, 'slip') < (errorRates[name] ?? USUAL_ERROR_RATE);
  if (!slips) return readWell(printed, field);
  return {
    value: truth.replace(/[1358OIl]/, (letter) => lookalikes[letter] ?? letter),
    confidence: (99 - Math.floor(70 * chance(printed, name, 'doubt'))) / 100,
  };
}

import { chance } from '../chance';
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

function luckOf({ fields }: Printed, ...purpose: string[]): number {
  return chance(...purpose, ...fields.map(({ truth }) => truth));
}

export function confuse(text: string): string {
  return text.replace(/[1358OIl]/, (letter) => lookalikes[letter] ?? letter);
}

/** Plays an extractor on a good day. */
export function readWell(printed: Printed, { name, truth }: TrueField): Reading {
  return { value: truth, confidence: (99 - Math.floor(8 * luckOf(printed, name, 'doubt'))) / 100 };
}

/** Plays one that confuses look-alike characters, and is usually less sure when it does. */
export function misread(printed: Printed, field: TrueField): Reading {
  const { name, truth } = field;
  const slips = luckOf(printed, name, 'slip') < (errorRates[name] ?? USUAL_ERROR_RATE);
  if (!slips) return readWell(printed, field);
  return {
    value: confuse(truth),
    confidence: (99 - Math.floor(70 * luckOf(printed, name, 'doubt'))) / 100,
  };
}

import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { box as boxSchema, span as spanSchema } from '@/lib/documents/schema';
import type { DraftField } from '../reading';
import { flatten, type Scalar } from './flatten';

/** The fields of a nested output. `warn` hears of whatever is not kept as it was written. */
export function modelFields(output: JsonObject, warn: (warning: string) => void): DraftField[] {
  const { values, confidences, truths, leftOut } = flatten(output);
  const scores = readScores(confidences, warn);

  const named = new Set(values.map(({ name }) => name));
  const missed = [...truths].filter(([name, truth]) => name && truth !== null && !named.has(name));
  const all: typeof values = [...values, ...missed.map(([name]) => ({ name, value: null }))];

  const fields = all.map(({ name, value, ...places }) => {
    const box = boxSchema.safeParse({ page: 1, ...numbersOf(places.box) }).data;
    const span = spanSchema.safeParse(numbersOf(places.span)).data;
    if (places.box && !box) leftOut.add('box');
    if (places.span && !span) leftOut.add('span');
    return {
      name,
      value: value === null ? null : String(value),
      confidence: named.has(name) ? nearestScore(name, scores) : undefined,
      truth: truths.get(name)?.toString(),
      box,
      span,
    };
  });

  for (const key of leftOut) warn(`"${key}" beside a value is not kept.`);
  return fields;
}

/** A number that was written as 0.90 arrives as text. */
function numbersOf(place: Json | undefined): Record<string, number> {
  const members = isJsonObject(place) ? Object.entries(place) : [];
  return Object.fromEntries(members.map(([key, value]) => [key, Number(value ?? NaN)]));
}

/** Null for one that is no number, so that it takes no confidence from its row. */
function readScores(
  given: Map<string, Scalar>,
  warn: (warning: string) => void,
): Map<string, number | null> {
  const scores = new Map([...given].map(([name, score]) => [name, readScore(score)]));
  if ([...given].some(([name, score]) => score !== null && scores.get(name) === null)) {
    warn('A confidence that is not a number, such as "high", is left out.');
  }

  // A scale of 5 or 10, or one that mixes fractions in, is left for validation to refuse.
  const numbers = [...scores.values()].filter((score) => score !== null);
  const isPercent =
    numbers.some((score) => score > 10) &&
    numbers.every((score) => score === 0 || (score >= 1 && score <= 100));
  if (!isPercent) return scores;

  warn('Confidences from 0 to 100 are read as percentages.');
  return new Map([...scores].map(([name, score]) => [name, score && fromPercent(score)]));
}

function readScore(given: Scalar): number | null {
  const [, digits, percent] = /^(-?[\d.]+(?:e[+-]?\d+)?)\s*(%?)$/i.exec(`${given}`.trim()) ?? [];
  const score = Number(digits);
  if (Number.isNaN(score)) return null;
  return percent ? fromPercent(score) : score;
}

/** Plain division makes 0.9570000000000001 of 95.7. */
function fromPercent(percent: number): number {
  return Number((percent / 100).toPrecision(15));
}

/** Its own, or else that of its row, its group or the whole document. */
function nearestScore(name: string, scores: Map<string, number | null>): number | undefined {
  if (scores.has(name) || name === '') return scores.get(name) ?? undefined;
  const end = Math.max(name.lastIndexOf('.'), name.lastIndexOf('['), 0);
  return nearestScore(name.slice(0, end), scores);
}

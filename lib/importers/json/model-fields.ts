import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { box as boxSchema, span as spanSchema } from '@/lib/documents/schema';
import { segmentOf } from '@/lib/documents/values';
import type { DraftField } from '../reading';
import { fromPercent, readNumber } from '../tables/numbers';
import { flatten, type Scalar } from './flatten';

/** What the documents before this one have shown of their file's confidences. */
export interface Scale {
  isPercent: boolean;
}

type Warn = (warning: string) => void;

/** The fields of a nested output. `warn` hears of whatever is not kept as it was written. */
export function modelFields(output: JsonObject, scale: Scale, warn: Warn): DraftField[] {
  const { values, confidences, truths, leftOut } = flatten(output);
  const scores = readScores(confidences, scale, warn);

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

  const scorable = new Set([...named].flatMap(outwardsFrom));
  for (const [name, score] of scores) {
    if (score === null || scorable.has(name)) continue;
    warn(`The confidence for "${segmentOf(name)}" fits no field, and is not kept.`);
  }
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
  scale: Scale,
  warn: Warn,
): Map<string, number | null> {
  const scores = new Map([...given].map(([name, score]) => [name, readScore(score)]));
  if ([...given].some(([name, score]) => score !== null && scores.get(name) === null)) {
    warn('A confidence that is not a number, such as "high", is left out.');
  }

  // A scale of 5 or 10, or one that mixes fractions in, is left for validation to refuse.
  const numbers = [...scores.values()].filter((score) => score !== null);
  const isPercent =
    numbers.some((score) => score > (scale.isPercent ? 0 : 10)) &&
    numbers.every((score) => score === 0 || (score >= 1 && score <= 100));
  if (!isPercent) return scores;

  scale.isPercent = true;
  warn('Confidences from 0 to 100 are read as percentages.');
  return new Map([...scores].map(([name, score]) => [name, score && fromPercent(score)]));
}

function readScore(given: Scalar): number | null {
  const number = readNumber(`${given}`.trim());
  if (!number) return null;
  return number.isPercent ? fromPercent(number.amount) : number.amount;
}

/** Its own, or else that of its row, its group or the whole document. */
function nearestScore(name: string, scores: Map<string, number | null>): number | undefined {
  const nearest = outwardsFrom(name).find((outer) => scores.has(outer));
  return scores.get(nearest ?? '') ?? undefined;
}

/** `a[0].b`, `a[0]`, `a`, and '' for the whole. */
function outwardsFrom(name: string): string[] {
  const ends = [...name.matchAll(/[.[]/g)].map(({ index }) => index).reverse();
  return [name, ...ends.map((end) => name.slice(0, end)), ''];
}

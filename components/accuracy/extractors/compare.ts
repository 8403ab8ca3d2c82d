import type { ExtractorComparison, TypeReport } from '@/lib/accuracy/schema';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import type { Rate } from '@/lib/stats/interval';

export type ComparedType = ExtractorComparison['types'][number];
export type Version = ComparedType['extractors'][number];

type Named = Pick<TypeReport, 'extractor'>;

export function nameOf({ extractor }: Named): string {
  return extractor ?? UNNAMED_EXTRACTOR;
}

/** The names asked for. A type that lacks one gives its newest, and the one before that. */
export interface Wanted {
  extractor: string | null;
  against: string | null;
}

export function pickPair<Item extends Named>(
  newestFirst: Item[],
  { extractor, against }: Wanted,
): [Item, Item] | null {
  const baseline = newestFirst.find((each) => nameOf(each) === against);
  const one =
    newestFirst.find((each) => nameOf(each) === extractor) ??
    newestFirst.find((each) => each !== baseline);
  if (!one) return null;

  const before = newestFirst[newestFirst.indexOf(one) + 1];
  const other = [baseline, before, ...newestFirst].find((each) => each && each !== one);
  return other ? [one, other] : null;
}

export type Difference = 'higher' | 'lower' | 'overlap' | 'unknown';

/** Only intervals that lie apart show a difference. Overlap does not show that there is none. */
export function differenceOf(one: Rate, other: Rate): Difference {
  if (one.labels === 0 || other.labels === 0) return 'unknown';
  if (one.lower > other.upper) return 'higher';
  return one.upper < other.lower ? 'lower' : 'overlap';
}

export interface PairedRow {
  /** Without one, the whole type. */
  segment?: string;
  rates: [Rate, Rate];
}

const noLabels: Rate = { estimate: null, lower: 0, upper: 1, labels: 0 };

/** The type, and then every field that either of them has. */
export function pairRows([one, other]: [TypeReport, TypeReport]): PairedRow[] {
  const byName = ({ fields }: TypeReport): Map<string, Rate> =>
    new Map(fields.map(({ name, accuracy }) => [name, accuracy]));
  const [ones, others] = [byName(one), byName(other)];
  const fields = [...new Set([...ones.keys(), ...others.keys()])].map((segment): PairedRow => ({
    segment,
    rates: [ones.get(segment) ?? noLabels, others.get(segment) ?? noLabels],
  }));
  return [{ rates: [one.accuracy, other.accuracy] }, ...fields];
}

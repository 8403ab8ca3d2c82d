/** Each date is ISO 8601: a year, a month, a day or a time. */
export interface Dated {
  period: { from: string | null; to: string | null } | null;
  source: { publishedAt: string | null; collectedAt: string | null };
}

/** The days that a claim is about, both ends included. Null is an open end. */
export interface Span {
  from: string | null;
  to: string | null;
  basis: 'period' | 'collected' | 'published' | 'undated';
}

/** Without a period, the year of collection, else of publication, stands in. */
export function spanOf({ period, source }: Dated): Span {
  if (period?.from || period?.to) {
    const { from, to } = period;
    return { from: from && firstDay(from), to: to && lastDay(to), basis: 'period' };
  }

  const year = (source.collectedAt ?? source.publishedAt)?.slice(0, 4);
  if (!year) return { from: null, to: null, basis: 'undated' };
  const basis = source.collectedAt ? 'collected' : 'published';
  return { from: firstDay(year), to: lastDay(year), basis };
}

/** A time counts for the day that is written in it, whatever its zone. */
export function firstDay(date: string): string {
  return `${date}-01-01`.slice(0, 10);
}

export function lastDay(date: string): string {
  if (date.length >= 10) return date.slice(0, 10);
  const [year, month = '12'] = date.split('-');
  return new Date(Date.UTC(Number(year), Number(month), 0)).toISOString().slice(0, 10);
}

export function startOf({ from }: Span): string {
  return from ?? '0000';
}

export function endOf({ to }: Span): string {
  return to ?? '9999-99';
}

export function overlaps(a: Span, b: Span): boolean {
  return startOf(a) <= endOf(b) && startOf(b) <= endOf(a);
}

export function byTime(a: Span, b: Span): number {
  const [first, second] = [`${startOf(a)} ${endOf(a)}`, `${startOf(b)} ${endOf(b)}`];
  return Number(first > second) - Number(first < second);
}

/** The days that overlapping spans have in common. */
export function sharedSpan(spans: Span[]): Span {
  const from =
    spans
      .flatMap((span) => span.from ?? [])
      .sort()
      .at(-1) ?? null;
  const to =
    spans
      .flatMap((span) => span.to ?? [])
      .sort()
      .at(0) ?? null;
  return { from, to, basis: from || to ? 'period' : 'undated' };
}

import { sum } from '@/lib/stats/sum';

export interface Findings {
  title: string;
  /** Each has the same columns. */
  rows: Record<string, string>[];
  /** The promises that did not hold. */
  broken: string[];
}

export const Z_95 = 1.96;

export function meanOf<Item>(items: Item[], term: (item: Item) => number | boolean): number {
  return sum(items, (item) => Number(term(item))) / items.length;
}

/** How far a measured share may stray by chance, if the true one is as given. */
export function errorOfShare(share: number, runs: number): number {
  return Z_95 * Math.sqrt((share * (1 - share)) / runs);
}

export function errorOfMean(numbers: number[]): number {
  const mean = meanOf(numbers, (each) => each);
  return Z_95 * Math.sqrt(meanOf(numbers, (each) => (each - mean) ** 2) / (numbers.length - 1));
}

export function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** As a Markdown table, which reads in a terminal and goes into the docs as it is. */
export function printFindings({ title, rows }: Findings): void {
  const headings = Object.keys(rows[0] ?? {});
  const lines = [headings, ...rows.map((row) => Object.values(row))];
  const widths = headings.map((_, column) =>
    Math.max(...lines.map((cells) => cells[column]?.length ?? 0)),
  );
  const rule = widths.map((width) => '-'.repeat(width));

  console.log(`${title}\n`);
  for (const cells of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);
  }
  console.log();
}

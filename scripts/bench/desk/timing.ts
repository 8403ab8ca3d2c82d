export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)] ?? NaN;
}

type Work = (round: number) => Promise<unknown>;

/** Milliseconds of each. They take turns, so that whatever else the machine does falls on both. */
export async function sideBySide(
  rounds: number,
  baseline: Work,
  measured: Work,
): Promise<[number[], number[]]> {
  const times: [number[], number[]] = [[], []];
  const warmUp = Math.ceil(rounds / 5);
  for (let round = 0; round < warmUp + rounds; round++) {
    times[0].push(await timeOf(() => baseline(round)));
    times[1].push(await timeOf(() => measured(round)));
  }
  return [times[0].slice(warmUp), times[1].slice(warmUp)];
}

export function printHeading(title: string, ...columns: string[]): void {
  console.log(`\n${title}\n\n| ${columns.join(' | ')} |\n|${' - |'.repeat(columns.length)}`);
}

export function printRow(...cells: (string | number)[]): void {
  const print = (cell: string | number): string =>
    typeof cell === 'string'
      ? cell
      : cell.toLocaleString('en', { maximumFractionDigits: cell < 100 ? 1 : 0 });
  console.log(`| ${cells.map(print).join(' | ')} |`);
}

export function printRatio(name: string, baseline: number, measured: number, most: number): void {
  const ratio = measured / baseline;
  printRow(
    name,
    baseline,
    measured,
    `${ratio.toFixed(2)}${ratio > most ? `, **over ${most}**` : ''}`,
  );
}

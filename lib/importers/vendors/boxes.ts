import type { Box } from '@/lib/documents/schema';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

const WHOLE_PAGE: Size = { width: 1, height: 1 };

const round = (fraction: number): number => Number(fraction.toFixed(6));

/** The upright box around some points, cut off at the page's edges. None if nothing is left. */
export function boxAround(points: Point[], page: number, size = WHOLE_PAGE): Box | undefined {
  const across = extent(points.map(({ x }) => x / size.width));
  const down = extent(points.map(({ y }) => y / size.height));
  if (!across || !down) return undefined;
  return { page, x: across.start, y: down.start, width: across.length, height: down.length };
}

function extent(fractions: number[]): { start: number; length: number } | null {
  const sorted = fractions.map((at) => round(Math.min(1, Math.max(0, at)))).sort((a, b) => a - b);
  const [start = 0] = sorted;
  const length = round((sorted.at(-1) ?? 0) - start);
  return length > 0 ? { start, length } : null;
}

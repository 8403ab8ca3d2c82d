export interface Axis {
  min: number;
  max: number;
  ticks: { at: number; label: string }[];
}

/** How far along the axis a value lies, from 0 to 100. What lies beyond an end is put on it. */
export function along({ min, max }: Axis, value: number): number {
  if (max === min) return 50;
  return 100 * Math.min(1, Math.max(0, (value - min) / (max - min)));
}

/** In thousandths, which keeps the ticks exact. Each divides 1,000, so no tick passes 100%. */
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 250, 500];

/** The narrowest axis of round percentages that holds these shares in at most `spans` steps. */
export function shareAxis(shares: number[], spans = 5): Axis {
  const low = 1000 * shares.reduce((a, b) => Math.min(a, b), 1);
  const high = 1000 * shares.reduce((a, b) => Math.max(a, b), 0);
  if (low >= high) return shareAxis([0, 1], spans);

  const step =
    STEPS.find((each) => Math.ceil(high / each) - Math.floor(low / each) <= spans) ?? 1000;
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
  return {
    min: (first * step) / 1000,
    max: (last * step) / 1000,
    ticks: ticks.map((tick) => ({ at: tick / 1000, label: `${tick / 10}%` })),
  };
}

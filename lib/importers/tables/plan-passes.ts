/** By document. Three lists of numbers take far less memory than a list of objects. */
export interface Extents {
  firstLines: number[];
  lastLines: number[];
  /** About how many bytes its rows take while they wait. */
  sizes: number[];
}

/** The documents that one reading of the table collects: from `start`, up to `end`. */
export interface Pass {
  start: number;
  end: number;
}

/** One pass does where each document's rows are together. A table sorted by field may need more. */
export function planPasses({ firstLines, lastLines, sizes }: Extents, mostBytes: number): Pass[] {
  const passes: Pass[] = [];
  let start = 0;
  let held = 0;
  let reach = 0;
  for (const [number, size] of sizes.entries()) {
    if ((firstLines[number] ?? 0) > reach) held = 0;
    if (held > 0 && held + size > mostBytes) {
      passes.push({ start, end: number });
      [start, held, reach] = [number, 0, 0];
    }
    held += size;
    reach = Math.max(reach, lastLines[number] ?? 0);
  }
  return sizes.length > 0 ? [...passes, { start, end: sizes.length }] : [];
}

import type { Area } from './geometry';
import type { Mark } from './mark';

/** A mark with its place on the page as it is shown. */
export interface PlacedMark {
  mark: Mark;
  area: Area;
}

const LETTERS_A_LINE = 14;
const LINE_PIXELS = 16;
const SLACK_PIXELS = 4;

const isInRow = ({ mark }: PlacedMark): boolean => /\[\d+\]/.test(mark.name);

/** A label's line runs on from the foot of its box, so that it strikes through no neighbour. */
export function footOf({ area }: PlacedMark): number {
  return area.y + area.height;
}

export function heightOfLabel({ name, word }: Mark): number {
  return LINE_PIXELS * ((name.length > LETTERS_A_LINE ? 2 : 1) + (word ? 1 : 0));
}

/**
 * The marks that get a label in the margin. Where two would overlap, the focused field's wins,
 * and then the earlier one's. The cells of a table are labelled only while they are focused.
 */
export function placeLabels(
  marks: readonly PlacedMark[],
  focused: string | undefined,
  pageHeight: number,
): PlacedMark[] {
  const endsAbove = (upper: PlacedMark, lower: PlacedMark): boolean =>
    (footOf(lower) - footOf(upper)) * pageHeight >= heightOfLabel(upper.mark);

  const slack = SLACK_PIXELS / pageHeight;
  const runsInto = (from: PlacedMark, other: PlacedMark): boolean =>
    other.area.x > from.area.x + from.area.width &&
    other.area.y < footOf(from) &&
    footOf(other) > footOf(from) - slack;

  const labelled = marks.filter(({ mark }) => mark.name === focused);
  for (const next of marks) {
    if (isInRow(next)) continue;
    const hasRoom = labelled.every((other) => endsAbove(other, next) || endsAbove(next, other));
    // A line that runs along another box would seem to name that one.
    if (hasRoom && !marks.some((other) => runsInto(next, other))) labelled.push(next);
  }
  return labelled;
}

import type { Tone } from '@/components/ui/tone';
import { type Mark, toneOf } from './mark';
import type { SourceText, Stretch } from './source-text';

export interface Highlight extends Stretch {
  name: string;
  tone: Tone;
  /** 2 for the place being shown, 1 for the focused value's other places, 0 for other fields. */
  rank: number;
}

export interface Piece extends Stretch {
  highlight: Highlight | undefined;
}

const BLOCK_LENGTH = 4000;
/** Characters to search for fields that are not focused: a few hundredths of a second. */
const SEARCH_BUDGET = 50_000_000;

/** Cuts a text into blocks, so that the browser lays out only those in sight. */
export function cutIntoBlocks(text: string): Stretch[] {
  const blocks: Stretch[] = [];
  for (let start = 0; start < text.length;) {
    const from = start + BLOCK_LENGTH;
    const tail = text.slice(from, from + BLOCK_LENGTH);
    const isLast = from + BLOCK_LENGTH >= text.length;
    const cut = tail.indexOf('\n') + 1 || tail.indexOf(' ') + 1;
    const end = isLast ? text.length : atCharacter(text, from + cut);
    blocks.push({ start, end });
    start = end;
  }
  return blocks;
}

/** Steps back from between the two halves of a surrogate pair. */
export function atCharacter(text: string, at: number): number {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
}

/** Every place of the focused field, and the place of each other field that has just one. */
export function highlightsOf(
  source: SourceText,
  marks: readonly Mark[],
  focused: Mark | undefined,
  shownPlace: number,
): Highlight[] {
  let searchesLeft = SEARCH_BUDGET / source.text.length;
  return marks.flatMap((mark) => {
    const isFocused = mark === focused;
    if (!mark.span && searchesLeft-- < 1 && !isFocused) return [];
    const places = source.placesOf(mark);
    if (places.length > 1 && !isFocused) return [];

    return places.map((place, index) => ({
      ...place,
      name: mark.name,
      tone: toneOf(mark, isFocused),
      rank: isFocused ? 1 + Number(index === shownPlace) : 0,
    }));
  });
}

/** Where highlights overlap, the focused field's shows, and then the shorter. */
export function cutIntoPieces(block: Stretch, highlights: readonly Highlight[]): Piece[] {
  const inside = highlights
    .filter(({ start, end }) => start < block.end && end > block.start)
    .sort((a, b) => b.rank - a.rank || a.end - a.start - (b.end - b.start));
  const edges = inside
    .flatMap(({ start, end }) => [start, end])
    .filter((edge) => edge > block.start && edge < block.end);

  const pieces: Piece[] = [];
  for (const end of [...new Set(edges), block.end].sort((a, b) => a - b)) {
    const last = pieces.at(-1);
    const start = last?.end ?? block.start;
    const highlight = inside.find((each) => each.start <= start && each.end >= end);
    if (last && last.highlight === highlight) last.end = end;
    else pieces.push({ start, end, highlight });
  }
  return pieces;
}

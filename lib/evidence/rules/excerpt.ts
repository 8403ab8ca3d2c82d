import { tidy } from './compare';

/** A passage in its surroundings, like a W3C TextQuoteSelector. It needs no unit for offsets. */
export interface Quote {
  prefix: string;
  exact: string;
  suffix: string;
}

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Longer than any real grapheme, so that a window this wide is segmented as the whole text is. */
const WINDOW = 64;
const MOST_CANDIDATES = 200;

/**
 * The whole text, split around the excerpt. White space and Unicode normal form may differ. A
 * match cannot cut a character or a number in two: "30 days" is not in "130 days".
 */
export function locateExcerpt(text: string, excerpt: string): Quote | null {
  return locate(text, excerpt) ?? locate(tidy(text), tidy(excerpt));
}

/** With about this many UTF-16 units on either side, and an ellipsis where there is more. */
export function shorten({ prefix, exact, suffix }: Quote, length: number): Quote {
  const start = prefix.length > length ? graphemeStart(prefix, prefix.length - length) : 0;
  const end = suffix.length > length ? graphemeStart(suffix, length) : suffix.length;
  return {
    prefix: (start > 0 ? '…' : '') + prefix.slice(start).toWellFormed(),
    exact,
    suffix: suffix.slice(0, end).toWellFormed() + (end < suffix.length ? '…' : ''),
  };
}

function locate(text: string, exact: string): Quote | null {
  let start = text.indexOf(exact);
  for (let tried = 0; start >= 0 && tried < MOST_CANDIDATES; tried += 1) {
    const end = start + exact.length;
    if (isBoundary(text, start) && isBoundary(text, end)) {
      return { prefix: text.slice(0, start), exact, suffix: text.slice(end) };
    }
    start = text.indexOf(exact, start + 1);
  }
  return null;
}

const INSIDE_NUMBER = /(?<=\d)(?=[.,]?\d)|(?<=\d[.,])(?=\d)/y;

function isBoundary(text: string, index: number): boolean {
  INSIDE_NUMBER.lastIndex = index;
  return !INSIDE_NUMBER.test(text) && graphemeStart(text, index) === index;
}

function graphemeStart(text: string, index: number): number {
  const from = Math.max(0, index - WINDOW);
  const grapheme = graphemes.segment(text.slice(from, index + WINDOW)).containing(index - from);
  return grapheme ? from + grapheme.index : index;
}

import { tidy } from './compare';
import { occurrences } from './occurrences';

/** A passage in its surroundings, like a W3C TextQuoteSelector. It needs no unit for offsets. */
export interface Quote {
  prefix: string;
  exact: string;
  suffix: string;
}

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Longer than any real grapheme, so that a window this wide is segmented as the whole text is. */
const WINDOW = 64;
/** Segmenting is slow, so the search gives up after this many matches that cut a character. */
const MOST_CUT = 25;

/**
 * The whole text, split around the excerpt. White space, Unicode normal form and the shape of
 * quotation marks may differ. A match cannot cut a character or a number in two: "30 days" is not
 * in "130 days".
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

function locate(text: string, excerpt: string): Quote | null {
  let cut = 0;
  for (const start of occurrences(straighten(text), straighten(excerpt))) {
    const end = start + excerpt.length;
    if (isInsideNumber(text, start) || isInsideNumber(text, end)) continue;
    if (graphemeStart(text, start) === start && graphemeStart(text, end) === end) {
      return {
        prefix: text.slice(0, start),
        exact: text.slice(start, end),
        suffix: text.slice(end),
      };
    }
    cut += 1;
    if (cut === MOST_CUT) break;
  }
  return null;
}

/** One character for another, so that every index stays as it was. */
function straighten(text: string): string {
  return text.replace(/[‘’‚‛ʼ]/g, "'").replace(/[“”„‟]/g, '"');
}

const INSIDE_NUMBER = /(?<=\d)(?=[.,]?\d)|(?<=\d[.,])(?=\d)/y;

function isInsideNumber(text: string, index: number): boolean {
  INSIDE_NUMBER.lastIndex = index;
  return INSIDE_NUMBER.test(text);
}

function graphemeStart(text: string, index: number): number {
  const from = Math.max(0, index - WINDOW);
  const grapheme = graphemes.segment(text.slice(from, index + WINDOW)).containing(index - from);
  return grapheme ? from + grapheme.index : index;
}

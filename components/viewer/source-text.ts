import { LRUCache } from 'lru-cache';
import type { Span } from '@/lib/documents/schema';
import type { Mark } from './mark';

/** A place in a JavaScript string, which counts UTF-16 units where a `Span` counts code points. */
export interface Stretch {
  start: number;
  end: number;
}

/** A search stops at this many places. */
export const MOST_PLACES = 100;

/** Two sides of a cut through the middle of a number or a word. */
const CUT_THROUGH = /\d[.,]?\n\d|\d\n[.,]\d|\p{Cased}\n\p{Cased}/u;

/** A text, prepared once so that thousands of values can be placed in it. */
export class SourceText {
  /** Where each code point starts, and where the last one ends. */
  readonly #codePoints: number[] = [];
  /** The text as it is searched, and where each of its units came from. */
  readonly #folded: string;
  readonly #origins: number[] = [];
  readonly #found = new Map<string, Stretch[]>();

  constructor(readonly text: string) {
    for (let at = 0; at < text.length; at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1) {
      this.#codePoints.push(at);
    }
    this.#codePoints.push(text.length);

    this.#folded = fold(text);
    for (const { 0: word, index } of text.matchAll(/\S+/g)) {
      for (let at = 0; at < word.length; at++) this.#origins.push(index + at);
    }
  }

  /** The place that the sender gave, or else every place where the value stands. */
  placesOf({ span, value }: Pick<Mark, 'span' | 'value'>): Stretch[] {
    const given = span && this.#locate(span);
    if (given) return [given];

    const wanted = fold(value ?? '');
    const found = this.#found.get(wanted) ?? this.#search(wanted);
    this.#found.set(wanted, found);
    return found;
  }

  #locate(span: Span): Stretch | null {
    const [start, end] = [this.#codePoints[span.start], this.#codePoints[span.end]];
    return start !== undefined && end !== undefined && start < end ? { start, end } : null;
  }

  /** The 5 in "2025" counts only if no 5 stands alone. */
  #search(wanted: string): Stretch[] {
    const whole: Stretch[] = [];
    const partial: Stretch[] = [];
    let at = wanted ? this.#folded.indexOf(wanted) : -1;
    while (at >= 0 && whole.length < MOST_PLACES) {
      const start = this.#origins[at] ?? 0;
      const end = (this.#origins[at + wanted.length - 1] ?? 0) + 1;
      const isWhole = !this.#cutsThrough(start) && !this.#cutsThrough(end);
      if (isWhole) whole.push({ start, end });
      else if (partial.length < MOST_PLACES) partial.push({ start, end });
      at = this.#folded.indexOf(wanted, at + (isWhole ? wanted.length : 1));
    }
    return whole.length > 0 ? whole : partial;
  }

  #cutsThrough(at: number): boolean {
    const sides = [this.text.slice(Math.max(0, at - 2), at), this.text.slice(at, at + 2)];
    return CUT_THROUGH.test(sides.map((side) => side.replaceAll('\n', ' ')).join('\n'));
  }
}

/** Without white space or capitals. "İ" is left, because its small form is longer. */
function fold(text: string): string {
  return text
    .replaceAll(/\s+/g, '')
    .replaceAll(/[^İ]+/g, (run) => run.toLowerCase().replaceAll('ς', 'σ'));
}

const prepared = new LRUCache<string, SourceText>({
  max: 3,
  memoMethod: (text) => new SourceText(text),
});

/** The viewer and the close-up share one preparation. */
export function prepareText(text: string): SourceText {
  return prepared.memo(text);
}

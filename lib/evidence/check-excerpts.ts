import { setImmediate } from 'node:timers/promises';
import type { ExcerptCheck, NewClaim } from './claim-schema';
import { locateExcerpt, shorten } from './rules/excerpt';

const CONTEXT_LENGTH = 80;

export interface CheckedClaim {
  item: NewClaim;
  /** Null without a text or an excerpt. */
  check: ExcerptCheck | null;
}

/** A batch can carry megabytes of text, so other requests get a turn after each search. */
export async function checkExcerpts(items: NewClaim[]): Promise<CheckedClaim[]> {
  const checked: CheckedClaim[] = [];
  for (const item of items) {
    const { text, excerpt } = item.source;
    const check = text && excerpt ? checkExcerpt(text, excerpt) : null;
    checked.push({ item, check });
    if (check) await setImmediate();
  }
  return checked;
}

function checkExcerpt(text: string, excerpt: string): ExcerptCheck {
  const quote = locateExcerpt(text, excerpt);
  return { found: quote !== null, passage: quote && shorten(quote, CONTEXT_LENGTH) };
}

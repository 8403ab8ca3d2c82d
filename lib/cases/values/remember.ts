import { LRUCache } from 'lru-cache';
import { MINUTE } from '@/lib/core/time';

/** In characters read, for each reader. It holds the largest request. */
const MOST_REMEMBERED = 12_000_000;
const COST_OF_AN_ENTRY = 500;

/**
 * Keeps a reader's latest answers, since a screen asks again at each change and messages never
 * change. The key is the text itself, so an answer cannot be stale.
 */
export function remember<Texts extends string[], Answer extends object>(
  read: (...texts: Texts) => Answer,
): (...texts: Texts) => Answer {
  const answers = new LRUCache<string, Answer>({
    maxSize: MOST_REMEMBERED,
    // So that erased text also leaves every instance's memory.
    ttl: 10 * MINUTE,
    ttlAutopurge: true,
    sizeCalculation: (_, key) => key.length + COST_OF_AN_ENTRY,
  });
  return (...texts) => {
    const key = texts.map((text) => `${text.length}:${text}`).join('');
    const known = answers.get(key);
    if (known) return known;

    const answer = read(...texts);
    answers.set(key, answer);
    return answer;
  };
}

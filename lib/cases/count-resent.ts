interface Digested {
  digest: string;
}

/**
 * The items of a history that are not stored yet. Where some were posted one by one, the history
 * holds all that are stored, with others in between.
 */
export function withoutResent<Item extends Digested>(stored: Digested[], sent: Item[]): Item[] {
  const unmatched = new Map<string, number>();
  for (const { digest } of stored) unmatched.set(digest, (unmatched.get(digest) ?? 0) + 1);
  const others = sent.filter(({ digest }) => {
    const left = unmatched.get(digest) ?? 0;
    unmatched.set(digest, left - 1);
    return left <= 0;
  });
  const holdsAll = sent.length - others.length === stored.length;
  return holdsAll ? others : sent.slice(countResent(stored, sent));
}

/**
 * How many items at the start of a history are stored already. An agent that escalates again sends
 * its history from the beginning, a window of its latest part, or that window after its prompt.
 */
export function countResent(stored: Digested[], sent: Digested[]): number {
  const shared = sharedBeginning(stored, 0, sent);
  const afterPrompt = shared + overlap(stored.slice(shared), sent.slice(shared));
  return Math.max(afterPrompt, overlap(stored, sent));
}

function sharedBeginning(stored: Digested[], from: number, sent: Digested[]): number {
  const differs = sent.findIndex(({ digest }, index) => stored[from + index]?.digest !== digest);
  return differs === -1 ? sent.length : differs;
}

/** The length of the longest end of what is stored that begins what was sent. */
function overlap(stored: Digested[], sent: Digested[]): number {
  let length = Math.min(stored.length, sent.length);
  while (length > 0 && sharedBeginning(stored, stored.length - length, sent) < length) length--;
  return length;
}

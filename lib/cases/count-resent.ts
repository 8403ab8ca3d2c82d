interface Digested {
  digest: string;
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

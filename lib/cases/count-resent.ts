interface Digested {
  digest: string;
}

/**
 * How many items at the start of a history are stored already. An agent that escalates again
 * sends its history from the beginning, or a window of its latest part.
 */
export function countResent(stored: Digested[], sent: Digested[]): number {
  const matchFrom = (start: number): number => {
    const differs = sent.findIndex(({ digest }, index) => stored[start + index]?.digest !== digest);
    return differs === -1 ? sent.length : differs;
  };

  const sharedBeginning = matchFrom(0);
  for (let length = Math.min(stored.length, sent.length); length > sharedBeginning; length--) {
    if (matchFrom(stored.length - length) === length) return length;
  }
  return sharedBeginning;
}

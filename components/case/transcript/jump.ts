import { useEffect, useState } from 'react';

export interface Jump {
  /** Tells two jumps to one message apart. */
  number: number;
  messageId: string;
  /** What to highlight in it. */
  value?: string;
}

let jumps = 0;

/** The transcripts on screen, by the key of their case. */
const transcripts = new Map<string, (jump: Jump) => void>();

/** False if the case's transcript is not on screen. */
export function jumpToMessage(caseKey: string, messageId: string, value?: string): boolean {
  transcripts.get(caseKey)?.({ number: ++jumps, messageId, value });
  return transcripts.has(caseKey);
}

/** The message that a link, or the page's address, last asked for. */
export function useJump(caseKey: string): Jump | undefined {
  const [jump, setJump] = useState<Jump>();

  useEffect(() => {
    transcripts.set(caseKey, setJump);
    if (location.hash) jumpToMessage(caseKey, location.hash.slice(1));
    return () => void transcripts.delete(caseKey);
  }, [caseKey]);

  return jump;
}

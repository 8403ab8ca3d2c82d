import { createHmac } from 'node:crypto';

/** Three independent numbers from 0 up to 1. */
export interface Draw {
  /** The document is a sample when this is below its rate. */
  u: number;
  /** Its place in the sample queue. */
  order: number;
  /** Picks the samples that a second person reviews. */
  second: number;
}

/** Keyed, so that a sender can neither foresee a draw nor get another by sending again. */
export function drawer(secret: string): (id: string, extractor?: string | null) => Draw {
  const key = createHmac('sha256', secret).update('holdpoint/sampling').digest();

  return (id, extractor) => {
    const digest = createHmac('sha256', key)
      .update(JSON.stringify([id, extractor ?? '']))
      .digest();
    const fraction = (offset: number): number => digest.readUIntBE(offset, 6) / 2 ** 48;
    return { u: fraction(0), order: fraction(6), second: fraction(12) };
  };
}

export function isSampled({ u }: Draw, rate: number): boolean {
  return u < rate;
}

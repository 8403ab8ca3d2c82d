import { HoldpointError } from '@/lib/core/error';
import { eventHash, GENESIS_HASH } from '@/lib/events/chain';
import { payloadDigest } from '@/lib/events/payload';
import { verifyReceipt } from '@/lib/records/verify-receipt';
import type { LogEntry } from './schema';

/** An event's place and hash. Noted somewhere else, it pins down the whole log up to there. */
export interface Head {
  sequence: number;
  hash: string;
}

export interface Verified {
  events: number;
  erased: number;
  receipts: number;
  head: Head;
}

/** What the verifier has from another source than the log. */
export interface Known {
  /** Without them, the log's own are taken. */
  publicKeys?: string[];
  earlierHead?: Head;
}

interface Expectations extends Known {
  publicKeys: string[];
  /** For an export that was filtered. */
  mayHaveGaps?: boolean;
}

/** Takes the entries in order, and throws at the first that is not as it was written. */
export class ChainCheck {
  readonly #expected: Expectations;
  readonly #seen: Verified = {
    events: 0,
    erased: 0,
    receipts: 0,
    head: { sequence: 0, hash: GENESIS_HASH },
  };
  #hasMetEarlierHead = false;

  constructor(expected: Expectations) {
    this.#expected = expected;
  }

  add(entry: LogEntry): void {
    const { sequence, hash, payload } = entry;
    this.#checkPlace(entry);
    const fields = { ...entry, sequence: BigInt(sequence), at: new Date(entry.at) };
    if (eventHash(entry.previous, fields, payload.digest) !== hash)
      throw broken(`event ${sequence} was edited or moved`);
    if (!isIntact(payload)) throw broken(`the text of event ${sequence} was edited`);
    if (entry.type === 'receipt.signed') this.#checkReceipt(entry);

    const { earlierHead } = this.#expected;
    if (sequence === earlierHead?.sequence) {
      if (hash !== earlierHead.hash)
        throw broken(
          `it was rewritten at or before event ${sequence}, since the earlier head was noted`,
        );
      this.#hasMetEarlierHead = true;
    }
    this.#seen.events += 1;
    if (payload.text === null) this.#seen.erased += 1;
    this.#seen.head = { sequence, hash };
  }

  finish(): Verified {
    const { earlierHead, mayHaveGaps } = this.#expected;
    if (!earlierHead || earlierHead.sequence === 0 || this.#hasMetEarlierHead) return this.#seen;
    if (mayHaveGaps)
      throw new HoldpointError(
        'invalid',
        `This export is filtered, and lacks event ${earlierHead.sequence}. Check the earlier head against a whole one.`,
      );
    throw broken(
      `its end was cut off. It once reached event ${earlierHead.sequence}, and now ends at ${this.#seen.head.sequence}`,
    );
  }

  #checkPlace({ sequence, previous }: LogEntry): void {
    const last = this.#seen.head;
    if (sequence <= last.sequence) throw broken(`event ${sequence} is out of order`);
    if (sequence === last.sequence + 1) {
      if (previous !== last.hash)
        throw broken(
          `event ${sequence} does not follow from event ${last.sequence}, so one of them was edited or moved`,
        );
    } else if (!this.#expected.mayHaveGaps) {
      throw broken(`event ${last.sequence + 1} is missing or out of order`);
    }
  }

  #checkReceipt({ sequence, subjectId, receipt }: LogEntry): void {
    const signed =
      receipt && checkReceipt(subjectId, () => verifyReceipt(receipt, this.#expected.publicKeys));
    if (signed?.id !== subjectId)
      throw broken(`the receipt of event ${sequence} is missing or is another`);
    this.#seen.receipts += 1;
  }
}

export function isIntact({ digest, salt, text }: LogEntry['payload']): boolean {
  return text === null || payloadDigest(salt ?? '', text) === digest;
}

/** Names the receipt in a failure. */
export function checkReceipt<Result>(id: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof HoldpointError)) throw error;
    throw new HoldpointError('invalid', error.message.replace('This receipt', `Receipt ${id}`));
  }
}

export function broken(cause: string): HoldpointError {
  return new HoldpointError('invalid', `The log does not verify: ${cause}.`);
}

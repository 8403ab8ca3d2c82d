import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { HoldpointError } from '@/lib/core/error';
import { groupBy } from '@/lib/core/group-by';
import { quote } from '@/lib/core/words';
import type { Destination } from '../destination';
import type { Outcome } from '../outcome';
import { changedFile, isChangedFile } from '../read-chunks';
import { claimStored } from './claim-stored';
import { FileIndex, type Names } from './file-index';
import { type Page, pageOf } from './join-pages';
import { type Claim, settleClaims } from './settle-claims';

const unmatched =
  'No document goes by the name of this page. Name it after the id, or after the data file.';

/** The pages of one import. They are sent last, when every claim to them is known. */
export class Pages {
  private readonly index: FileIndex;
  private readonly claims: Claim[] = [];
  private readonly hasPage = new Set<string>();
  private embedded?: { images: Uint8Array[]; page: Page };

  constructor(
    private readonly files: File[],
    private readonly destination: Destination,
  ) {
    this.index = new FileIndex(files);
  }

  /** False if no file has the document's name. */
  claim(names: Names): boolean {
    const { id } = names;
    const match = this.index.find(names);
    if (match) this.claims.push({ ...match, id, owner: match.by === 'id' ? id : undefined });
    return match !== null;
  }

  /** Sent at once, because they cannot be read again. */
  attachEmbedded(file: string, id: string, images: Uint8Array[]): Promise<Outcome> {
    if (this.embedded?.images !== images) {
      const blobs = images.map((image) => new Blob([new Uint8Array(image)]));
      this.embedded = { images, page: pageOf(blobs) };
    }
    return this.attach(file, id, this.embedded.page);
  }

  async *attachClaimed(): AsyncGenerator<Outcome> {
    const waiting = new Set(this.files);
    yield* this.settle(this.claims, waiting);

    const stored = await claimStored([...waiting], this.destination, this.hasPage);
    yield* this.settle(stored.claims, waiting, stored.kept);
    for (const file of waiting) yield refusal(file.name, unmatched);
  }

  private async *settle(
    claims: Claim[],
    waiting: Set<File>,
    kept?: Map<string, string>,
  ): AsyncGenerator<Outcome> {
    const { granted, refused } = settleClaims(claims);
    for (const [file, detail] of refused) {
      waiting.delete(file);
      yield refusal(file.name, detail);
    }

    for (const sharers of groupBy(granted, ({ files }) => files.map(({ name }) => name).join())) {
      const [{ files }] = sharers;
      const name = files.map((file) => file.name).join(', ');
      const page = pageOf(files);
      for (const file of files) waiting.delete(file);
      for (const { id } of sharers) yield await this.attach(name, id, page, kept?.get(id));
    }
  }

  private async attach(file: string, id: string, page: Page, kept?: string): Promise<Outcome> {
    this.hasPage.add(id);
    try {
      if (kept && kept !== bytesToHex(sha256(await page()))) {
        return refusal(
          file,
          `${quote(id)} has another page. To replace it, name this after the id.`,
        );
      }
      await this.destination.attach(id, page);
      return { kind: 'page', file, id };
    } catch (error) {
      const isAboutPage =
        error instanceof HoldpointError &&
        ['invalid', 'too_large', 'not_found'].includes(error.code);
      if (isAboutPage) return refusal(file, error.message);
      if (isChangedFile(error)) return refusal(file, changedFile);
      throw error;
    }
  }
}

function refusal(file: string, detail: string): Outcome {
  return { kind: 'refused', file, line: null, detail };
}

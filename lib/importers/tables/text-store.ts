const BLOCK_BYTES = 1024 * 1024;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * Holds many texts as UTF-8, outside the JavaScript heap. As strings they would take several times
 * the memory, since the heap grows to a multiple of what it holds.
 */
export class TextStore {
  private readonly blocks: Uint8Array[] = [];
  /** Three numbers for each text: its block, its start and its end. */
  private places = new Uint32Array(3 * 256);
  private used = 0;
  count = 0;
  bytes = 0;

  /** Returns its number, from 0. */
  add(text: string): number {
    const most = text.length * 3;
    let block = this.blocks.at(-1);
    if (!block || this.used + most > block.length) {
      block = new Uint8Array(Math.max(BLOCK_BYTES, most));
      this.blocks.push(block);
      this.used = 0;
    }
    if (this.count * 3 === this.places.length) {
      const larger = new Uint32Array(this.places.length * 2);
      larger.set(this.places);
      this.places = larger;
    }

    const { written } = encoder.encodeInto(text, block.subarray(this.used));
    this.places.set([this.blocks.length - 1, this.used, this.used + written], this.count * 3);
    this.used += written;
    this.bytes += written + 3 * Uint32Array.BYTES_PER_ELEMENT;
    return this.count++;
  }

  get(number: number): string | undefined {
    const { places } = this;
    const block = number < this.count && this.blocks[places[number * 3] ?? -1];
    if (!block) return undefined;
    return decoder.decode(block.subarray(places[number * 3 + 1], places[number * 3 + 2]));
  }

  /** Forgets all texts, and keeps one block for the next. */
  clear(): void {
    this.blocks.splice(1);
    this.used = this.count = this.bytes = 0;
  }
}

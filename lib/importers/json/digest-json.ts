import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { readAll, readChunks } from '../read-chunks';

const [TAB, LF, CR, SPACE, QUOTE, BACKSLASH] = [0x09, 0x0a, 0x0d, 0x20, 0x22, 0x5c];
const BOM = [0xef, 0xbb, 0xbf];

/**
 * Without a byte order mark, and without white space that is not in a string. Ids are derived from
 * it and stored, so what it covers must stay as it is.
 */
export async function digestJson(files: Blob[]): Promise<string> {
  const hash = sha256.create();
  for (const file of files) {
    const counts = sieve();
    for await (const chunk of readChunks(await withoutBom(file))) hash.update(chunk.filter(counts));
    hash.update(Uint8Array.of(LF));
  }
  return bytesToHex(hash.digest());
}

function sieve(): (byte: number) => boolean {
  let isInString = false;
  let isEscaped = false;
  return (byte) => {
    if (byte === QUOTE && !isEscaped) isInString = !isInString;
    isEscaped = byte === BACKSLASH && !isEscaped;
    // No string holds a line end, so a line that is cut off does not upset the others.
    if (byte === LF || byte === CR) isInString = false;
    return isInString || (byte !== SPACE && byte !== LF && byte !== CR && byte !== TAB);
  };
}

async function withoutBom(file: Blob): Promise<Blob> {
  const start = await readAll(file.slice(0, BOM.length));
  return BOM.every((byte, index) => start[index] === byte) ? file.slice(BOM.length) : file;
}

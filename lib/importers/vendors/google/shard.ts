import type { Box } from '@/lib/documents/schema';
import { boxAround } from '../boxes';
import type { BoundingPoly, GoogleDocument, TextAnchor } from './schema';

/** Looks up what a document's anchors point at. In a shard they point into that shard. */
export interface Shard {
  textAt(anchor: TextAnchor): string;
  /** `pageIndex` is a place in `pages`, which need not start at the first page. */
  boxAt(polygons: BoundingPoly[], pageIndex: number): Box | undefined;
}

/** An anchor may run on past the end of its shard's text, into that of the `next`. */
export function openShard({ text, pages }: GoogleDocument, next?: GoogleDocument): Shard {
  // Offsets count code points: neither UTF-8 bytes nor JavaScript's UTF-16 units.
  const characters = Array.from(text + (next?.text ?? ''));

  return {
    textAt(anchor) {
      const pieces = (anchor?.textSegments ?? []).map(({ startIndex, endIndex }) =>
        characters.slice(startIndex, endIndex).join(''),
      );
      return (anchor?.content || pieces.join('')).trim();
    },

    boxAt(polygons, pageIndex) {
      const page = pages[pageIndex];
      const number = page?.pageNumber || pageIndex + 1;
      const fractions = polygons.flatMap((polygon) => polygon?.normalizedVertices ?? []);
      if (fractions.length > 0) return boxAround(fractions, number);

      const pixels = polygons.flatMap((polygon) => polygon?.vertices ?? []);
      const size = [page?.dimension, page?.image].find((one) => one?.width && one.height);
      return size && boxAround(pixels, number, size);
    },
  };
}

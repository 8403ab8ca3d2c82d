import type { Json } from '@/lib/core/json';
import { member } from '../parse';
import type { Page } from './schema';

/** The images of pages 1, 2 and so on. None if a page lacks one, since they would be misnumbered. */
export function pageImages(pages: Page[]): Uint8Array[] | undefined {
  const images = pages.flatMap(({ pageNumber, image }, at) => {
    const bytes = pageNumber === 0 || pageNumber === at + 1 ? decode(image?.content) : null;
    return bytes?.length ? [bytes] : [];
  });
  return images.length > 0 && images.length === pages.length ? images : undefined;
}

function decode(content: Json | undefined): Uint8Array | null {
  // What JSON.stringify makes of the Node.js client's Buffer.
  const numbers = member(content, 'data');
  if (Array.isArray(numbers)) return Uint8Array.from(numbers, Number);
  if (typeof content !== 'string') return null;

  try {
    const binary = atob(content);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    // Samples often cut an image short with "...". The fields are still worth having.
    return null;
  }
}

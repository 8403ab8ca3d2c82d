import { fileTypeFromBuffer } from 'file-type';
import { HoldpointError } from '@/lib/core/error';

/** What a reviewer's browser can show. SVG is left out, because it can carry scripts. */
const viewable = ['png', 'apng', 'jpg', 'webp', 'gif', 'avif', 'bmp', 'pdf'];

export function isViewable(extension: string): boolean {
  return viewable.includes(extension);
}

/** The media type, from the bytes: what the sender calls them is not believed. */
export async function recognisePage(bytes: Uint8Array): Promise<string> {
  // file-type throws on some cut-off files, which are no more viewable than unknown ones.
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (found && isViewable(found.ext)) return found.mime;

  const cause = found ? `This is a ${found.ext.toUpperCase()} file.` : 'This is not a page.';
  throw new HoldpointError(
    'invalid',
    `${cause} Send the bytes of a PNG, JPEG, WebP, GIF, AVIF, BMP or PDF as the whole body.`,
  );
}

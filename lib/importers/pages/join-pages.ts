import { HoldpointError } from '@/lib/core/error';
import { describeBytes, limits } from '@/lib/core/limits';
import { recognisePage } from '@/lib/files/recognise-page';
import { readAll } from '../read-chunks';

type Bytes = Uint8Array<ArrayBuffer>;

/** A document's one file. It is made when it is first asked for, which a preview never does. */
export type Page = () => Promise<Bytes>;

export function pageOf(images: Blob[]): Page {
  let made: Promise<Bytes> | undefined;
  return () => (made ??= joinPages(images));
}

/** Several images become a PDF, with the same bytes each time. One stays as it is. */
export async function joinPages(images: Blob[]): Promise<Bytes> {
  refuseTooLarge(images.reduce((sum, { size }) => sum + size, 0));
  const [only] = images;
  if (only && images.length === 1) return readAll(only);

  // It is large, and most imports have no use for it.
  const { PDFDocument } = await import('@cantoo/pdf-lib');
  const pdf = await PDFDocument.create({ updateMetadata: false });
  for (const [index, image] of images.entries()) {
    const bytes = await readAll(image);
    const type = await recognisePage(bytes);
    if (type !== 'image/png' && type !== 'image/jpeg') throw cannotJoin(index, 'no PNG or JPEG');
    // The library would draw the missing part of a PNG in black.
    if (type === 'image/png' && !endsAsPng(bytes)) throw cannotJoin(index, 'cut off');

    const embedding = type === 'image/png' ? pdf.embedPng(bytes) : pdf.embedJpg(bytes);
    const embedded = await embedding.catch(() => Promise.reject(cannotJoin(index, 'damaged')));
    // Lets go of a PNG's pixels before the next is unpacked.
    await embedded.embed();
    pdf.addPage([embedded.width, embedded.height]).drawImage(embedded);
  }

  const joined = new Uint8Array(await pdf.save({ useObjectStreams: false }));
  refuseTooLarge(joined.length);
  return joined;
}

function endsAsPng(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(-1024)).includes('IEND');
}

function cannotJoin(index: number, cause: string): HoldpointError {
  const detail = `Page ${index + 1} is ${cause}, so the pages cannot be joined. Give one PDF.`;
  return new HoldpointError('invalid', detail);
}

function refuseTooLarge(bytes: number): void {
  if (bytes <= limits.fileBytes) return;
  const detail = `A document's pages may hold ${describeBytes(limits.fileBytes)}. Compress them.`;
  throw new HoldpointError('too_large', detail);
}

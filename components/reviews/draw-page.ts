import type { PDFWorker } from 'pdfjs-dist';

/** One page of a document's file, as a picture. */
export interface PagePicture {
  image: Blob;
  /** Width ÷ height. */
  aspect: number;
  number: number;
  pageCount: number;
}

const ASSETS = '/pdfjs';
/** Enough for small print to stay sharp in the enlarged crop. */
const LONGER_SIDE_PIXELS = 2400;

let worker: PDFWorker | undefined;

export function drawPage(file: Blob, number: number): Promise<PagePicture> {
  return file.type === 'application/pdf' ? drawPdfPage(file, number) : measureImage(file);
}

async function measureImage(image: Blob): Promise<PagePicture> {
  const bitmap = await createImageBitmap(image);
  const aspect = bitmap.width / bitmap.height;
  bitmap.close();
  return { image, aspect, number: 1, pageCount: 1 };
}

async function drawPdfPage(file: Blob, wanted: number): Promise<PagePicture> {
  // The other build runs only in the very newest browsers.
  const pdfjs = await import('pdfjs-dist/legacy/build/pdf.mjs');
  pdfjs.GlobalWorkerOptions.workerSrc = `${ASSETS}/legacy/build/pdf.worker.min.mjs`;
  worker ??= new pdfjs.PDFWorker();

  const loading = pdfjs.getDocument({
    data: await file.arrayBuffer(),
    worker,
    wasmUrl: `${ASSETS}/wasm/`,
    cMapUrl: `${ASSETS}/cmaps/`,
    standardFontDataUrl: `${ASSETS}/standard_fonts/`,
  });
  try {
    const pdf = await loading.promise;
    const page = await pdf.getPage(Math.min(wanted, pdf.numPages));
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: LONGER_SIDE_PIXELS / Math.max(width, height) });

    const canvas = document.createElement('canvas');
    canvas.width = viewport.width;
    canvas.height = viewport.height;
    await page.render({ canvas, viewport }).promise;

    const image = await toBlob(canvas);
    return { image, aspect: width / height, number: page.pageNumber, pageCount: pdf.numPages };
  } finally {
    await loading.destroy();
  }
}

function toBlob(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The page is empty.')))),
  );
}

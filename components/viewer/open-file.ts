import type { PDFPageProxy, PDFWorker } from 'pdfjs-dist';
import type { Size } from './geometry';

/** A page image or a PDF, ready to have its pages drawn. */
export interface OpenFile {
  pageCount: number;
  /** The page the right way up, in at most so many pixels. */
  draw(number: number, pixels: number, signal: AbortSignal): Promise<ImageBitmap>;
  close(): void;
}

const ASSETS = '/pdfjs';
/** Browsers refuse a longer canvas. */
const LONGEST_SIDE = 16_000;

let worker: PDFWorker | undefined;

export async function openFile(file: Blob): Promise<OpenFile> {
  if (file.type === 'application/pdf') return openPdf(file);
  return { pageCount: 1, draw: (_, pixels) => drawImage(file, pixels), close() {} };
}

function scaleFor({ width, height }: Size, pixels: number): number {
  return Math.min(Math.sqrt(pixels / (width * height)), LONGEST_SIDE / Math.max(width, height));
}

async function drawImage(file: Blob, pixels: number): Promise<ImageBitmap> {
  // This applies a photograph's EXIF orientation.
  const whole = await createImageBitmap(file);
  const scale = scaleFor(whole, pixels);
  if (scale >= 1) return whole;

  return createImageBitmap(whole, {
    resizeWidth: Math.ceil(whole.width * scale),
    resizeHeight: Math.ceil(whole.height * scale),
    resizeQuality: 'medium',
  }).finally(() => whole.close());
}

async function openPdf(file: Blob): Promise<OpenFile> {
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
  const close = (): void => void loading.destroy();
  const pdf = await loading.promise.catch((error: unknown) => {
    close();
    throw error;
  });
  return {
    pageCount: pdf.numPages,
    draw: async (number, pixels, signal) => drawPdfPage(await pdf.getPage(number), pixels, signal),
    close,
  };
}

async function drawPdfPage(
  page: PDFPageProxy,
  pixels: number,
  signal: AbortSignal,
): Promise<ImageBitmap> {
  signal.throwIfAborted();
  // A viewport allows for the page's own rotation and crop box.
  const viewport = page.getViewport({ scale: scaleFor(page.getViewport({ scale: 1 }), pixels) });
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(viewport.width);
  canvas.height = Math.ceil(viewport.height);

  const rendering = page.render({ canvas, viewport });
  signal.addEventListener('abort', () => rendering.cancel());
  try {
    await rendering.promise;
    return await createImageBitmap(canvas);
  } finally {
    // Otherwise the decoded scans of every page that was seen would stay in memory.
    page.cleanup();
    canvas.width = 0;
  }
}

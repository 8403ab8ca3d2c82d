import { type QueryClient, type QueryKey, queryOptions } from '@tanstack/react-query';
import { apiUrl } from '@/lib/client/api';
import { MINUTE } from '@/lib/core/time';
import type { ViewedDocument } from './mark';
import { type OpenFile, openFile } from './open-file';

export interface PagePicture {
  number: number;
  bitmap: ImageBitmap;
  /** Smaller copies, each half as wide as the one before. */
  halves: ImageBitmap[];
}

/** Enough for small print in a close-up. */
export const USUAL_PIXELS = 4_000_000;
/** For a zoomed page. Phones refuse a larger canvas. */
const SHARP_PIXELS = 16_000_000;
const SMALLEST_SIDE = 300;
/** How many files, and how many pages of each, are kept while nothing shows them. */
const SPARE = 3;

const FILES = 'open-file';
const PAGES = 'page-picture';

/** What a digest stands for never changes. */
const kept = {
  staleTime: 'static',
  gcTime: 15 * MINUTE,
  retry: false,
  structuralSharing: false,
} as const;

export function fileQuery({ id, file }: ViewedDocument) {
  return queryOptions({
    ...kept,
    queryKey: [FILES, file?.digest],
    async queryFn({ client, queryKey }) {
      const opened = await openFile(await download(id)).catch(explainDamage);
      closeOnRemoval(client, queryKey, opened);
      dropOldest(client, [FILES]);
      return opened;
    },
  });
}

export function pageQuery(document: ViewedDocument, number: number, pixels = USUAL_PIXELS) {
  const ofFile = [PAGES, document.file?.digest];
  return queryOptions({
    ...kept,
    queryKey: [...ofFile, number, pixels],
    async queryFn({ client, signal }): Promise<PagePicture> {
      const file = await client.fetchQuery(fileQuery(document));
      const bitmap = await file.draw(number, pixels, signal).catch(explainDamage);
      const halves = await halve(bitmap);
      dropOldest(client, ofFile);
      return { number, bitmap, halves };
    },
  });
}

export function sharpPageQuery(
  document: ViewedDocument,
  number: number,
): ReturnType<typeof pageQuery> {
  return { ...pageQuery(document, number, SHARP_PIXELS), gcTime: 0 };
}

/** Gets a page ready for a viewer's first frame. A failure is left for that viewer to tell. */
export async function prefetchPage(
  client: QueryClient,
  document: ViewedDocument,
  number: number,
): Promise<void> {
  if (!document.file) return;
  const file = await client.fetchQuery(fileQuery(document)).catch(() => null);
  if (file) await client.prefetchQuery(pageQuery(document, Math.min(number, file.pageCount)));
}

async function download(id: string): Promise<Blob> {
  const url = apiUrl('GET /documents/{id}/file', { params: { id } });
  const file = await fetch(url)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (file) return file;
  throw new Error('The page could not be loaded. Check your connection and try again.');
}

/** Browsers shrink a canvas coarsely, and doing it well takes too long for a first frame. */
async function halve(bitmap: ImageBitmap): Promise<ImageBitmap[]> {
  if (Math.min(bitmap.width, bitmap.height) < 2 * SMALLEST_SIDE) return [];
  const half = await createImageBitmap(bitmap, {
    resizeWidth: Math.round(bitmap.width / 2),
    resizeHeight: Math.round(bitmap.height / 2),
  });
  return [half, ...(await halve(half))];
}

function explainDamage(cause: unknown): never {
  const message = 'This file cannot be shown. It may be damaged or need a password.';
  throw new Error(`${message} Ask its sender for another.`, { cause });
}

function dropOldest(client: QueryClient, queryKey: QueryKey): void {
  const cache = client.getQueryCache();
  const unused = cache
    .findAll({ queryKey, fetchStatus: 'idle', predicate: (query) => !query.getObserversCount() })
    .sort((a, b) => b.state.dataUpdatedAt - a.state.dataUpdatedAt);
  for (const query of unused.slice(SPARE)) cache.remove(query);
}

/** A PDF lives in a worker, where no garbage collector would find it. */
function closeOnRemoval(client: QueryClient, [, digest]: QueryKey, file: OpenFile): void {
  const stop = client.getQueryCache().subscribe(({ type, query }) => {
    if (type !== 'removed' || query.state.data !== file) return;
    stop();
    client.removeQueries({ queryKey: [PAGES, digest] });
    file.close();
  });
}

import type { Box } from '@/lib/documents/schema';
import { boxAround, type Size } from '../boxes';
import type { Element, Result } from './schema';

/** By page number. Each page has its own size, in the same unit as its polygons. */
export type Sizes = Map<number, Size>;

export function sizesIn({ pages, readResults }: Result): Sizes {
  const entries = [...pages, ...readResults].flatMap(({ pageNumber, page, width, height }, at) =>
    width && height ? [[pageNumber ?? page ?? at + 1, { width, height }] as const] : [],
  );
  return new Map(entries);
}

export function printedText(element: Element | undefined): string | undefined {
  return element?.content ?? element?.text;
}

/** A value that runs over several pages is boxed on the first. */
export function boxOf(element: Element | undefined, sizes: Sizes, onPage = 1): Box | undefined {
  if (!element) return undefined;
  const given = element.boundingRegions.length > 0 ? element.boundingRegions : [element];
  const regions = given.map((region) => ({
    page: region.pageNumber ?? region.page ?? onPage,
    points: region.polygon ?? region.boundingPolygon ?? region.boundingBox ?? [],
  }));

  const page = regions[0]?.page ?? onPage;
  const points = regions.filter((region) => region.page === page).flatMap(({ points }) => points);
  const size = sizes.get(page);
  return size && boxAround(points, page, size);
}

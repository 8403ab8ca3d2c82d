import { groupBy } from '@/lib/core/group-by';
import { listSome, quote } from '@/lib/core/words';
import type { Match } from './file-index';
import { baseName, numberedPage, stemOf } from './file-names';

/** A document's claim to some pages. */
export interface Claim extends Match {
  id: string;
  /** Claims with different owners cannot share a file. Without one, any number may. */
  owner?: string;
}

export interface Settlement {
  /** One for each document, with its pages in order. */
  granted: Claim[];
  /** Why a file that was claimed goes to no document. */
  refused: Map<File, string>;
}

/** Decides who gets which pages. Where the names leave a doubt, nobody does. */
export function settleClaims(claims: Claim[]): Settlement {
  const refused = new Map<File, string>();
  const losers = findLosers(claims, refused);
  const granted = new Map<string, Claim>();

  for (const claim of claims) {
    const files = claim.files.filter((file) => !losers.get(file)?.has(claim));
    if (files.length === 0) continue;

    const pages = inPageOrder(files, claim);
    const earlier = granted.get(claim.id)?.files[0];
    if (typeof pages === 'string') for (const file of files) refused.set(file, pages);
    else if (!earlier) granted.set(claim.id, { ...claim, files: pages });
    else {
      const detail = `It is for ${quote(claim.id)}, which already has the page ${earlier.name}.`;
      for (const file of pages) refused.set(file, detail);
    }
  }

  for (const { files } of granted.values()) for (const file of files) refused.delete(file);
  return { granted: [...granted.values()], refused };
}

/** Of "Inv-1" and "inv-1", or "scan" and "scan_p2", the id that is the file's very name wins. */
function findLosers(claims: Claim[], refused: Map<File, string>): Map<File, Set<Claim>> {
  const rivals = new Map<File, Claim[]>();
  for (const claim of claims.filter(({ owner }) => owner !== undefined)) {
    for (const file of claim.files) rivals.set(file, [...(rivals.get(file) ?? []), claim]);
  }

  const losers = new Map<File, Set<Claim>>();
  for (const [file, all] of rivals) {
    const exact = all.filter(({ by, stem }) => by === 'id' && stem === stemOf(baseName(file.name)));
    const best = exact.length > 0 ? exact : all;
    const isClear = groupBy(best, ({ owner }) => owner ?? '').length === 1;
    losers.set(file, new Set(isClear ? all.filter((claim) => !best.includes(claim)) : all));

    const ids = listSome([...new Set(best.map(({ id }) => quote(id)))]);
    if (!isClear) refused.set(file, `Its name fits ${ids}. Name it after the id of one.`);
  }
  return losers;
}

/** The files as the pages of one document, or why they are not. */
function inPageOrder(files: File[], { id, stem }: Claim): File[] | string {
  const pages = files
    .map((file) => {
      const own = stemOf(baseName(file.name));
      const isWhole = own.toLowerCase() === stem.toLowerCase();
      return { file, page: isWhole ? 1 : (numberedPage(own)?.page ?? 1) };
    })
    .sort((one, other) => one.page - other.page);

  const first = Math.min(pages[0]?.page ?? 1, 1);
  for (const [index, { file, page }] of pages.entries()) {
    const before = pages[index - 1];
    if (before?.page === page) {
      return `Both ${before.file.name} and ${file.name} fit ${quote(id)}. Leave one out.`;
    }
    // Boxes name their page, so a gap would put them on the wrong one.
    if (page > first + index) return `Page ${first + index} of ${quote(id)} is missing. Add it.`;
  }
  return pages.map(({ file }) => file);
}

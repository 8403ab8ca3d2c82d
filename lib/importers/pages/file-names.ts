const pageExtension = /\.(png|jpe?g|jfif|webp|gif|avif|bmp|pdf|tiff?|heic)$/i;
const dataExtension = /\.(jsonl?|ndjson|[ct]sv|xlsx|txt)$/i;
const pageSuffix = /[-_ .](?:p|page)[-_ ]?(\d+)$/i;

export function baseName(path: string): string {
  return path.slice(folderOf(path).length);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** "pdf" for both "inv.PDF" and "inv.pdf.json". */
export function pageExtensionOf(name: string): string | undefined {
  return pageExtension.exec(name.replace(dataExtension, ''))?.[1]?.toLowerCase();
}

/** "inv" for "inv.png" and for "inv.pdf.json". macOS writes an accent as a character of its own. */
export function stemOf(name: string): string {
  const shorter = name.replace(pageExtension, '').replace(dataExtension, '');
  return shorter === name ? name.normalize() : stemOf(shorter);
}

/** "inv-1_p2" is page 2 of "inv-1". */
export function numberedPage(stem: string): { of: string; page: number } | null {
  const found = pageSuffix.exec(stem);
  return found && { of: stemOf(stem.slice(0, found.index)), page: Number(found[1]) };
}

/** The names of the documents that a file may belong to. */
export function ownersOf({ name }: File): string[] {
  const stem = stemOf(baseName(name));
  const numbered = numberedPage(stem);
  return numbered ? [stem, numbered.of] : [stem];
}

/** What systems and spreadsheets leave in folders. */
export function isClutter(name: string): boolean {
  return /^(\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i.test(name);
}

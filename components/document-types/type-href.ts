export function typeHref(name: string): string {
  return `/document-types/${encodeURIComponent(name)}`;
}

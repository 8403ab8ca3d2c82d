/** For Prisma's `contains`, which passes LIKE's wildcards on as they are. */
export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

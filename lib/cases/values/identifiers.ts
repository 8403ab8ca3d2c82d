/** Identifiers that people write in groups. */
export const GROUPED = [
  // An IBAN. Its last group has a digit, so that a word after it is left out.
  '[A-Za-z]{2}\\d\\d [A-Za-z\\d]{4}(?: [A-Z\\d]{4}){1,6} (?=[A-Z]{0,3}\\d)[A-Z\\d]{1,4}',
  // A card or a parcel.
  '\\d{4}(?: \\d{4,6}){2,7}(?: \\d{2,3})?',
  // A telephone: international, with an area code in brackets, American, or with a leading zero.
  `(?=(?:[ ().+-]{0,2}\\d){9})(?:${[
    '\\+\\d{1,15}(?: ?\\(\\d{1,4}\\) ?\\d{1,8})?(?:[ -]\\d{1,8}){0,5}',
    '\\(\\d{2,5}\\) ?\\d{2,8}(?:[ -]\\d{2,5}){0,3}',
    '\\d{3}[ .]\\d{3}[ .-]\\d{4}',
    '0\\d{1,4}(?: \\d{2,8}){1,4}',
  ].join('|')})`,
].join('|');

/** An IBAN, or the number of a telephone or card, without its grouping. */
export function isLongNumber(key: string): boolean {
  return /^(\d{9,}|[a-z]{2}\d\d[a-z\d]{4}\d[a-z\d]{6,25})$/.test(key);
}

/** The same in any case of letters and, for a long number, in any grouping. */
export function identifierKey(text: string): string {
  const key = text.toLowerCase();
  const ungrouped = key.replace(/[\s().+-]/g, '');
  return isLongNumber(ungrouped) ? ungrouped : key;
}

/** What else people may quote of it: one group, or a telephone number without its country. */
export function shortFormsOf(text: string): string[] {
  const groups = text.includes(' ') ? text.split(' ') : [];
  if (!text.startsWith('+')) return groups;
  const national = [1, 2, 3].map((length) => identifierKey(text).slice(length));
  return [...groups, ...national, ...national.map((number) => `0${number}`)];
}

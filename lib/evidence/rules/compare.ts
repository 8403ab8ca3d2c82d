// What counts as the same topic and value. Where a spelling is ambiguous, the two are kept
// apart: a person can dismiss a false conflict, but nobody sees a false agreement.

export type ClaimValue = string | number | boolean;

/** Canonically equal text, with any run of white space as one space. */
export function tidy(text: string): string {
  // Normalising a run of combining marks takes the square of its length. No real run is this long.
  const pieces = text.split(/(\p{M}{30})/u).map((piece) => piece.normalize('NFC'));
  return pieces.join('').replace(/\s+/g, ' ').trim();
}

/** With a space for each hyphen or underscore that joins two words. */
export function withSpaces(name: string): string {
  return name.replace(/(?<=[\p{L}\p{N}])[_-](?=[\p{L}\p{N}])/gu, ' ');
}

/** "Refund window", "refund_window" and "refund-window" are one topic. */
export function topicKey(topic: string): string {
  return tidy(withSpaces(topic)).toLowerCase();
}

/** Two values agree when their keys are equal. Case counts only in a word with digits: an id. */
export function valueKey(value: ClaimValue): string {
  const fold = (word: string): string => (/\d/.test(word) ? word : word.toLowerCase());
  return toDecimal(value) ?? tidy(String(value)).split(' ').map(fold).join(' ');
}

/** The shortest exact form of a number. "007" is an identifier, and "1,000" could be 1 or 1000. */
export function toDecimal(value: ClaimValue): string | null {
  const written = typeof value === 'number' ? withoutExponent(value) : String(value).trim();
  const [, sign, whole, fraction = ''] = /^([+-]?)(0|[1-9]\d*)(?:\.(\d+))?$/.exec(written) ?? [];
  if (whole === undefined) return null;

  const decimals = fraction.replace(/(?<!0)0+$/, '');
  const digits = decimals ? `${whole}.${decimals}` : whole;
  return sign === '-' && digits !== '0' ? `-${digits}` : digits;
}

const plainNumber = new Intl.NumberFormat('en-US', {
  useGrouping: false,
  maximumSignificantDigits: 21,
});

function withoutExponent(value: number): string {
  return plainNumber.format(String(value) as Intl.StringNumericLiteral);
}

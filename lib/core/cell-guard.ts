// A CSV file cannot mark a cell as text, so an apostrophe goes before what a spreadsheet would
// change. Exports guard and imports unguard. A value that only looks guarded gets one more
// apostrophe, which makes the round trip exact.

const formula = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;
const negativeAmount = /^-\p{Sc}?[.,]?\d[\d.,\p{Zs}]*[\p{Sc}%]?$/u;
/** Excel drops leading zeros, rounds from 12 digits on screen and from 16 for good, and reads 1E5. */
const identifier = /^(?:0\d+|\d{12,}|\d+e\d+)$/i;

function isFormula(text: string): boolean {
  return formula.test(text) && !negativeAmount.test(text);
}

function looksGuarded(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return bare !== text && (isFormula(bare) || identifier.test(bare));
}

export function guardCell(value: string, { identifiers = false } = {}): string {
  const isAtRisk = isFormula(value) || (identifiers && identifier.test(value));
  return isAtRisk || looksGuarded(value) ? `'${value}` : value;
}

/** The value that `guardCell` was given. Any other apostrophe, as in "'s-Hertogenbosch", stays. */
export function unguardCell(cell: string): string {
  return looksGuarded(cell) ? cell.slice(1) : cell;
}

/** An empty truth cell is no label, so this says that the field is not on the document. */
export const NOT_ON_DOCUMENT = '(none)';

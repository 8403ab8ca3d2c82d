/** A number as people type it: "2.5", "2,5", "2.5 %". Anything else is NaN. */
export function typedNumber(text: string): number {
  const [, whole, fraction] = /^\s*(\d*)(?:[.,](\d*))?\s*%?\s*$/.exec(text) ?? [];
  return whole || fraction ? Number(`${whole}.${fraction ?? ''}`) : NaN;
}

/** A whole number, with or without separators between its thousands. */
export function typedCount(text: string): number {
  const isWhole = /^(\d+|\d{1,3}([,. ']\d{3})+)$/.test(text.trim());
  return isWhole ? Number(text.replaceAll(/\D/g, '')) : NaN;
}

/** Without the digits that binary fractions add: 0.07 × 100 is not quite 7. */
export function scaled(value: number, factor: number): number {
  return Number((value * factor).toPrecision(12));
}

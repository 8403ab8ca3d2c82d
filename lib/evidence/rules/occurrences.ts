/**
 * Each index at which a text holds a pattern, in linear time (Knuth–Morris–Pratt). On repetitive
 * text, `indexOf` takes the product of the two lengths.
 */
export function* occurrences(text: string, pattern: string): Generator<number> {
  // For each length matched, how much of the match still holds after a mismatch.
  const fallback = new Uint32Array(pattern.length + 1);
  const advance = (matched: number, code: number): number => {
    let length = matched;
    while (length > 0 && pattern.charCodeAt(length) !== code) length = fallback[length] ?? 0;
    return pattern.charCodeAt(length) === code ? length + 1 : 0;
  };
  for (let index = 1; index < pattern.length; index += 1) {
    fallback[index + 1] = advance(fallback[index] ?? 0, pattern.charCodeAt(index));
  }

  let matched = 0;
  for (let index = 0; index < text.length; index += 1) {
    matched = advance(matched, text.charCodeAt(index));
    if (matched === pattern.length) yield index + 1 - matched;
  }
}

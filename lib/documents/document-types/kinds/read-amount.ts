import { shortestDecimal } from '@/lib/core/money';

export const decimalMarks = ['.', ','] as const;
export type DecimalMark = (typeof decimalMarks)[number];

export interface Amount {
  /** As exact decimals. "1.234" has two, unless the decimal mark is known. */
  readings: string[];
  /** What stands before and after the figure, such as "€" or "%". */
  signs: string[];
}

/** Thousands go in threes, or in India in twos above the first thousand. */
const groupedDigits = /^[1-9]\d{0,2}(?:(?:_\d{3})+|(?<!\d{3})(?:_\d{2})+_\d{3})$/;

/** Reads "1,234.50", "€ 1.234,50", "(12.00)", "12-" and "CHF 1'200.–". */
export function readAmount(text: string, decimalMark?: DecimalMark): Amount {
  const plain = text.replaceAll(/[−–]/g, '-').replace(/(?<=\d)[.,]-+/, '');
  // In "Rs.500" the point belongs to the sign, and in "$.50" to the figure.
  const [, before = '', figure = '', after = ''] =
    /^(\D*?)((?:(?<!\p{L})[.,])?\d(?:[\d.,'’ ]*\d)?)(\D*)$/u.exec(plain) ?? [];

  const minus = (before + after).replaceAll(/[^()+-]/g, '');
  if (!['', '+', '-', '()'].includes(minus)) return { readings: [], signs: [] };
  const sign = minus === '-' || minus === '()' ? '-' : '';

  const possible = decimalMarks.flatMap((mark) => readFigure(figure, mark) ?? []);
  const declared = decimalMark && readFigure(figure, decimalMark);
  const readings = (declared ? [declared] : possible).map((size) => shortestDecimal(sign + size));
  const signs = `${before} ${after}`.split(/[ ()+-]/).filter(Boolean);
  return { readings: [...new Set(readings)], signs };
}

function readFigure(figure: string, mark: DecimalMark): string | null {
  const [whole = '', fraction, ...rest] = figure.split(mark);
  if (!figure || rest.length > 0 || /\D/.test(fraction ?? '')) return null;

  const separators = new Set(whole.match(/\D/g));
  if (separators.size > 1) return null;
  if (separators.size === 1 && !groupedDigits.test(whole.replaceAll(/\D/g, '_'))) return null;
  return `0${whole.replaceAll(/\D/g, '')}.${fraction ?? '0'}`;
}

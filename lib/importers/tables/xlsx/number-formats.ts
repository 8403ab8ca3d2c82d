import { format, getFormatFromId, getFormatInfo, isValidFormat } from 'numfmt';
import type { Part } from './archive';
import { parseXml } from './xml';

export interface ShownNumber {
  text: string;
  /** The stored number, a percentage or an ISO 8601 date or time, where that is not the text. */
  exact?: string;
}

/** Takes a number as the worksheet stores it. */
export type NumberFormat = (stored: string) => ShownNumber;

/** These look different in each country, so they are written in a way that all can read. */
const localPatterns: Record<string, string> = { 14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd hh:mm' };
const isAsianDate = (id: number): boolean => (id >= 27 && id <= 36) || (id >= 50 && id <= 58);

const DAYS_FROM_1900_TO_1904 = 1462;

/** The format of each of a workbook's cell styles, by the style's number. */
export async function readNumberFormats(
  styles: Part | undefined,
  countsFrom1904: boolean,
): Promise<NumberFormat[]> {
  const patterns = new Map<string, string>();
  const ids: string[] = [];
  let section = '';
  await parseXml(styles?.read(), {
    open(name, { numFmtId = '0', formatCode = '' }) {
      if (name === 'numFmts' || name === 'cellXfs') section = name;
      else if (name === 'numFmt' && section === 'numFmts') patterns.set(numFmtId, formatCode);
      else if (name === 'xf' && section === 'cellXfs') ids.push(numFmtId);
    },
    close(name) {
      if (name === section) section = '';
    },
  });

  const dayOffset = countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0;
  const formats = new Map(
    [...new Set(ids)].map((id) => [id, formatOf(patterns.get(id) ?? builtIn(id), dayOffset)]),
  );
  return ids.map((id) => formats.get(id) ?? general);
}

function builtIn(id: string): string {
  return localPatterns[isAsianDate(Number(id)) ? 14 : id] ?? getFormatFromId(Number(id));
}

/** With all its digits, where a spreadsheet would fit the number to its column. */
export function general(stored: string): ShownNumber {
  if (/^-?\d+$/.test(stored)) return { text: stored };
  // A spreadsheet keeps 15 digits: it shows 0.1 + 0.2 as 0.3, and a longer id is already spoilt.
  const number = Number(Number(stored).toPrecision(15));
  return { text: Math.abs(number) < 1e15 ? String(number) : number.toExponential().toUpperCase() };
}

function formatOf(pattern: string, dayOffset: number): NumberFormat {
  if (!pattern || /^(?:general|@)$/i.test(pattern) || !isValidFormat(pattern)) return general;

  const { type, isDate, isPercent } = getFormatInfo(pattern);
  const show = (shape: string, number: number): string =>
    format(shape, number, { nbsp: false, throws: false }).trim();

  if (isDate && type !== 'time') {
    return (stored) => {
      const serial = Number(stored) + dayOffset;
      const iso = Number.isInteger(serial) ? 'yyyy-mm-dd' : 'yyyy-mm-dd"T"hh:mm:ss"Z"';
      return { text: show(pattern, serial), exact: show(iso, serial) };
    };
  }

  // A currency's tag, as in [$€-407], names its country, but does not change the separators.
  const plain = pattern.replaceAll(/(\[\$[^\]-]+)-[^\]]*/g, '$1');
  return (stored) => {
    const number = Number(stored);
    if (Math.abs(number) >= 1e15) return general(stored);
    const exact = isPercent ? `${general(String(number * 100)).text}%` : general(stored).text;
    // A format may hide a number altogether, which must not pass for an empty cell.
    return { text: show(plain, number) || exact, exact };
  };
}

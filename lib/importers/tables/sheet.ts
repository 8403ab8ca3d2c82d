import { unguardCell } from '@/lib/core/cell-guard';

/** As many as Excel has. */
export const MOST_COLUMNS = 16_384;

/** A row that is not empty. */
export interface Row {
  /** As an editor or a spreadsheet counts, from 1. */
  line: number;
  /** As a person sees them. In CSV, one for each cell that was written, even if empty. */
  cells: string[];
  /** By column: the stored number or moment, where a cell's format may round or rearrange it. */
  exact?: Record<number, string>;
  /** By column: why a cell has no usable content. */
  faults?: Record<number, string>;
}

/** A worksheet, or a whole CSV file. */
export interface Sheet {
  name?: string;
  isHidden?: boolean;
  /** Whether a stray separator can shift a row's cells. */
  isDelimited: boolean;
  /** Reads it from the start, some rows at a time, and tells the share that has been read. */
  read: (onProgress?: (share: number) => void) => AsyncGenerator<Row[]>;
}

/** Something that keeps a whole file or sheet from being read. */
export class TableFault extends Error {
  override readonly name = 'TableFault';

  constructor(
    message: string,
    readonly line: number | null = null,
  ) {
    super(message);
  }
}

/** A CR, or the parts into which macOS takes apart accented, Korean and Japanese letters. */
const varying = /\r|[\u0300-\u036f]|[\u1160-\u11ff]|\u3099|\u309a/;

/** Takes away what differs between two savings of the same cell. */
export function cleanCell(written: string): string {
  const cell = written.trim();
  const text = cell.startsWith("'") ? unguardCell(cell) : cell;
  return varying.test(text) ? text.replaceAll(/\r\n?/g, '\n').normalize() : text;
}

/** "A" for 0, "AA" for 26. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

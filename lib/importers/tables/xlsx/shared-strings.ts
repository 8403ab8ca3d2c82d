import { describeBytes } from '@/lib/core/limits';
import { cleanCell, TableFault } from '../sheet';
import { TextStore } from '../text-store';
import type { Part } from './archive';
import { CellText, parseXml } from './xml';

/** Any cell may point at any of a workbook's texts, so they cannot be streamed. */
const MOST_BYTES = 256 * 1024 * 1024;

export async function readSharedStrings(part: Part | undefined): Promise<TextStore> {
  const strings = new TextStore();
  const cell = new CellText();
  await parseXml(part?.read(), {
    open: (name) => cell.open(name),
    text: (text) => cell.text(text),
    close(name) {
      cell.close(name);
      if (name === 'si') strings.add(cleanCell(cell.take()));
      if (strings.bytes <= MOST_BYTES) return;
      throw new TableFault(
        `A workbook may hold ${describeBytes(MOST_BYTES)} of text. Save the table as CSV.`,
      );
    },
  });
  return strings;
}

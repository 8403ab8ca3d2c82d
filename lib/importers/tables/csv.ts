import Papa from 'papaparse';
import { describeBytes, limits } from '@/lib/core/limits';
import { cleanCell, type Row, type Sheet, TableFault } from './sheet';

const CHUNK_BYTES = 64 * 1024;
const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=([,;\t|])"?[,;\t| ]*(?:[\r\n]|$)/i;

/** The file as each separator would cut it, or as the one that its `sep=` line names. */
export async function csvSheets(file: Blob): Promise<Sheet[]> {
  const named = SEPARATOR_LINE.exec(await file.slice(0, 1024).text())?.[1];
  return (named ? [named] : SEPARATORS).map((separator) => ({
    isDelimited: true,
    async *read(onProgress) {
      for await (const rows of readRows(file, separator, onProgress)) {
        yield named ? rows.filter(({ line }) => line > 1) : rows;
      }
    },
  }));
}

async function* readRows(
  file: Blob,
  separator: string,
  onProgress?: (share: number) => void,
): AsyncGenerator<Row[]> {
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n' });
  const tidy = tidierFor(separator);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let rest = '';
  let line = 1;

  for (let start = 0, end; start < file.size; start = end) {
    // An unfinished row is parsed again with each chunk, so chunks grow with it.
    end = Math.min(file.size, start + Math.max(CHUNK_BYTES, rest.length));
    const hasMore = end < file.size;
    const text = tidy(rest + decode(decoder, await file.slice(start, end).arrayBuffer(), hasMore));
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, hasMore);
    rest = text.slice(meta.cursor);

    const rows: Row[] = [];
    for (const [index, written] of data.entries()) {
      if (index === errors[0]?.row) {
        yield rows;
        throw new TableFault(strayQuote, line);
      }
      const cells = written.map(readCell);
      if (cells.some(Boolean)) rows.push({ line, cells });
      line += written.reduce((lines, cell) => lines + countLineEnds(cell), 1);
    }
    yield rows;

    if (hasMore && rest.length > limits.jsonBytes) throw new TableFault(endlessRow, line);
    onProgress?.(end / file.size);
  }
}

const strayQuote =
  'A quote (") opens a cell here and does not close it, so the rows below cannot be told apart. ' +
  'Put the whole cell in quotes, and double each quote inside it.';

const endlessRow =
  `This row runs on for over ${describeBytes(limits.jsonBytes)}. ` +
  'Look for a quote (") that opens a cell and is never closed.';

function decode(decoder: TextDecoder, bytes: ArrayBuffer, stream: boolean): string {
  try {
    return decoder.decode(bytes, { stream });
  } catch {
    throw new TableFault('This is not UTF-8. Save it as UTF-8: in Excel, as "CSV UTF-8".');
  }
}

/** Papa Parse takes one kind of line end, and a quote only as a cell's very first character. */
function tidierFor(separator: string): (text: string) => string {
  const quotedCell = new RegExp(`(^|[${separator}\\n]) *("[^"]*(?:""[^"]*)*(?:"|$))`, 'g');
  // A last CR may be half of a CRLF. If it ends the file, it is trimmed with its cell.
  return (text) => text.replaceAll(/\r\n|\r(?!$)/g, '\n').replaceAll(quotedCell, '$1$2');
}

/** `="007"` is how many exports keep Excel from dropping leading zeros. */
function readCell(written: string): string {
  return cleanCell(written.startsWith('=') ? written.replace(/^="([^"]*)"$/, '$1') : written);
}

function countLineEnds(cell: string): number {
  return cell.includes('\n') ? cell.split('\n').length - 1 : 0;
}

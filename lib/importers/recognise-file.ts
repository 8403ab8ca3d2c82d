import { fileTypeFromBlob } from 'file-type';
import { groupBy } from '@/lib/core/group-by';
import { describeBytes, limits } from '@/lib/core/limits';
import { isViewable } from '@/lib/files/recognise-page';
import { notUtf8 } from './json-lines';
import { type JsonFormat, looksLikeJson, recogniseJson } from './json/recognise-json';
import { readAll, readHead } from './read-chunks';
import { mayBeWorkbook } from './tables/xlsx/workbook';

export type DataFormat = ({ kind: 'json' } & JsonFormat) | { kind: 'table'; name: 'CSV' | 'XLSX' };

export type Recognised = DataFormat | { kind: 'page' } | { kind: 'unreadable'; detail: string };

export const tooLargeToImport = `A file may hold ${describeBytes(limits.importBytes)}. Split it.`;

const wanted = 'Import reads JSON, JSON Lines, CSV and XLSX, and their page images and PDFs.';

/** What a file is, from its content. Its name counts only where that leaves a doubt. */
export async function recogniseFile(file: File): Promise<Recognised> {
  if (file.size > limits.importBytes) return unreadable(tooLargeToImport);

  const head = await readHead(file);
  if (head.trim() === '' && head.length + 3 >= file.size) {
    return unreadable(`This file is empty. ${wanted}`);
  }
  if (await isUtf16(file)) {
    const isJson = looksLikeJson(head.replaceAll(/[\0\uFFFD]/g, ''));
    return isJson ? unreadable(notUtf8) : { kind: 'table', name: 'CSV' };
  }

  // Only then, because a header such as "BMI" passes for the start of a bitmap.
  const isBinary = head.includes('\0') || head.startsWith('%PDF-');
  const binary = isBinary ? await fileTypeFromBlob(file).catch(() => undefined) : undefined;
  // file-type gives up on a large workbook that was written as a stream.
  if (binary?.ext === 'zip' && (await mayBeWorkbook(file))) return { kind: 'table', name: 'XLSX' };
  if (binary) return recogniseBinary(binary.ext, file.size);

  if (looksLikeJson(head) || head.trim() === '') {
    const format = await recogniseJson(file);
    return typeof format === 'string' ? unreadable(format) : { kind: 'json', ...format };
  }
  if (isBinary) return unreadable(`This is not text, or a kind of file that is known. ${wanted}`);
  if (/^\s*</.test(head)) return unreadable(`This is XML or HTML. ${wanted}`);
  if (/\.[ct]sv$/i.test(file.name) || looksLikeTable(head)) return { kind: 'table', name: 'CSV' };
  return unreadable(`This text is neither JSON nor a table. ${wanted}`);
}

/** Prose has commas too, but not as many on most of its lines. */
function looksLikeTable(head: string): boolean {
  const lines = head
    .replaceAll(/"[^"]*"/g, '')
    .split(/[\r\n]+/, 200)
    .filter((line) => line.trim() !== '');

  return [',', ';', '\t'].some((separator) => {
    const divided = lines.filter((line) => line.includes(separator));
    const alike = groupBy(divided, (line) => String(line.split(separator).length));
    return alike.some(({ length }) => length > 1 && length > lines.length / 2);
  });
}

function recogniseBinary(extension: string, size: number): Recognised {
  if (extension === 'xlsx' || extension === 'xlsm') return { kind: 'table', name: 'XLSX' };
  if (!isViewable(extension)) {
    const kind = extension === 'cfb' ? 'XLS or locked Office' : extension.toUpperCase();
    return unreadable(`This is a ${kind} file. ${advice[extension] ?? wanted}`);
  }
  if (size <= limits.fileBytes) return { kind: 'page' };
  return unreadable(`A page may hold ${describeBytes(limits.fileBytes)}. Compress it.`);
}

const advice: Record<string, string> = {
  cfb: 'Save it as XLSX or CSV, without a password.',
  ods: 'Save it as XLSX or CSV.',
  tif: 'Browsers cannot show it. Convert it to PDF, PNG or JPEG.',
  heic: 'Browsers cannot show it. Convert it to PDF, PNG or JPEG.',
  zip: 'Unpack it, and import the files in it.',
  gz: 'Unpack it, and import the file in it.',
};

async function isUtf16(file: Blob): Promise<boolean> {
  const start = (await readAll(file.slice(0, 2))).join();
  return start === '255,254' || start === '254,255';
}

function unreadable(detail: string): Recognised {
  return { kind: 'unreadable', detail };
}

/** For people: "Amazon Textract", "JSON Lines". */
export function describeFormat(format: DataFormat): string {
  if (format.kind === 'table') return format.name;
  if (format.vendor) return format.vendor.name;

  const layout = format.isLines && !format.isSingle ? 'JSON Lines' : 'JSON';
  return format.isOwn ? layout : `${layout}, a model's output`;
}

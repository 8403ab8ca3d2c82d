import { access, constants, stat } from 'node:fs/promises';
import { fileTypeFromFile } from 'file-type';
import { describeBytes, limits } from '@/lib/core/limits';
import { type JsonLine, readJsonLines } from './json-lines';

const wanted = 'Import reads JSON Lines: one document a line, each an object with "fields".';

/** Why nothing in this file can be imported, or null. One message in place of one for each line. */
export async function faultOfFile(file: string): Promise<string | null> {
  return (await faultOfPath(file)) ?? (await faultOfFormat(file));
}

async function faultOfPath(file: string): Promise<string | null> {
  try {
    await access(file, constants.R_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' ? 'There is no such file.' : `This file cannot be read (${code}).`;
  }

  const found = await stat(file);
  if (found.isDirectory()) return 'This is a folder. Name the files in it.';
  if (!found.isFile()) return 'This is a pipe or device. Save its content to a file first.';
  if (found.size <= limits.importBytes) return null;
  return `A file may hold ${describeBytes(limits.importBytes)}. Split it.`;
}

async function faultOfFormat(file: string): Promise<string | null> {
  let first: JsonLine | undefined;
  for await (const line of readJsonLines(file)) {
    first ??= line;
    // The last item of an array may stand on a line of its own, and look like a document.
    if (first.text === '[') break;
    if ('object' in line && 'fields' in line.object) return null;
  }
  if (!first) return `This file is empty. ${wanted}`;

  const found = await fileTypeFromFile(file).catch(() => undefined);
  // The byte order mark of UTF-16 text passes for the start of MPEG audio.
  const binary = found?.mime === 'audio/mpeg' ? undefined : found;
  return `${binary ? `This is a ${binary.ext.toUpperCase()} file.` : describe(first)} ${wanted}`;
}

function describe(first: JsonLine): string {
  if ('object' in first) return 'No line has "fields".';
  if (first.text.startsWith('[')) return 'This is a JSON array.';
  if (first.text === '{') return 'This is JSON that is spread over several lines.';
  if (/^[^{]*[,;\t]/.test(first.text)) return 'This looks like a CSV table.';
  return `Line ${first.line}: ${first.fault}`;
}

import { openAsBlob } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { limits } from '@/lib/core/limits';
import type { Source } from './plan-import';
import { recogniseFile, tooLargeToImport } from './recognise-file';

/** The file at a path, named by that path, or why it cannot be read. It is not loaded. */
export async function openFile(path: string): Promise<File | string> {
  try {
    await access(path, constants.R_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' ? 'There is no such file.' : `This file cannot be read (${code}).`;
  }

  const found = await stat(path);
  if (found.isDirectory()) return 'This is a folder. Name the files in it.';
  if (!found.isFile()) return 'This is a pipe or device. Save its content to a file first.';
  if (found.size > limits.importBytes) return tooLargeToImport;
  return new File([await openAsBlob(path)], path);
}

/** The one file at a path as a source of documents, or why it is none. */
export async function openSource(path: string): Promise<Source | string> {
  const file = await openFile(path);
  if (typeof file === 'string') return file;

  const format = await recogniseFile(file);
  if (format.kind === 'unreadable') return format.detail;
  if (format.kind === 'page') return 'This is a page image or PDF, which holds no documents.';
  return { name: path, files: [file], format };
}

/** Why nothing in this file can be imported, or null. One message in place of one for each line. */
export async function faultOfFile(path: string): Promise<string | null> {
  const source = await openSource(path);
  return typeof source === 'string' ? source : null;
}

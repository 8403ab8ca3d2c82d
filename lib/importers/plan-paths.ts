import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { openFile } from './check-file';
import { type Problem, problemOf } from './outcome';
import { isClutter } from './pages/file-names';
import { type Plan, planImport } from './plan-import';

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

/** The plan for files and folders that a person has named. A file named twice counts once. */
export async function planPaths(paths: string[]): Promise<Plan> {
  const files = new Map<string, File>();
  const faults: Problem[] = [];
  const refuse = (path: string, detail: string): void =>
    void faults.push(problemOf(path, { line: null, detail }));

  for (const named of paths) {
    const inside = await filesUnder(named);
    if (inside.length === 0) refuse(named, 'This folder has no files.');
    for (const path of inside) {
      const file = files.get(resolve(path)) ?? (await openFile(path));
      if (typeof file === 'string') refuse(path, file);
      else files.set(resolve(path), file);
    }
  }

  const plan = await planImport([...files.values()]);
  return { ...plan, unreadable: [...faults, ...plan.unreadable] };
}

/** What cannot be listed counts as a file, for `openFile` to say why. Links to folders do too. */
async function filesUnder(path: string): Promise<string[]> {
  const isFolder = (await stat(path).catch(() => null))?.isDirectory();
  const entries = isFolder && (await readdir(path, { withFileTypes: true }).catch(() => null));
  if (!entries) return [path];

  const found: string[][] = [];
  for (const entry of entries.sort((one, other) => inOrder(one.name, other.name))) {
    const inner = join(path, entry.name);
    if (!isClutter(entry.name)) found.push(entry.isDirectory() ? await filesUnder(inner) : [inner]);
  }
  return found.flat();
}

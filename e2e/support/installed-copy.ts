import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '@/lib/db/package-root';
import manifest from '@/package.json' with { type: 'json' };

/**
 * Lays the build out as an install does, without the minute that npm takes: its published files,
 * and no development package. Gives the path of its command.
 */
export function installedCopy(folder: string): string {
  for (const name of ['package.json', ...manifest.files]) {
    cpSync(path.join(packageRoot, name), path.join(folder, name), { recursive: true });
  }
  for (const name of Object.keys(manifest.dependencies)) {
    const link = path.join(folder, 'node_modules', name);
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(path.join(packageRoot, 'node_modules', name), link);
  }
  return path.join(folder, manifest.bin.holdpoint);
}

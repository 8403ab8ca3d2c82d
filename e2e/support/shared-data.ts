import { existsSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '@/lib/db/package-root';

/**
 * A file or folder of the real-world data that is kept beside the project, in `../shared/data`.
 * It belongs to others and may be absent: `describe.skipIf(corpus.missing)` in Vitest, and
 * `test.skip(corpus.missing, corpus.reason)` in Playwright.
 */
export function sharedData(name: string): { path: string; missing: boolean; reason: string } {
  const location = path.join(packageRoot, '../shared/data', name);
  return { path: location, missing: !existsSync(location), reason: `${location} is absent` };
}

import { ensureBuilt } from '@/scripts/bootstrap/build.js';
import { templateFolder, testDatabaseUrl } from './storage';

/** Tests run the build, so it must be of the source as it is now. */
export default async function setup(): Promise<void> {
  await ensureBuilt();
  if (!testDatabaseUrl) await templateFolder();
}

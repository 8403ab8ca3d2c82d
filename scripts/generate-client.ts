import { run } from './bootstrap/run.js';

/** Generates the Prisma client into `lib/db/generated`. */
export function generateClient(): Promise<void> {
  return run(process.execPath, ['node_modules/.bin/prisma', 'generate', '--no-hints'], {
    // Prisma downloads its schema engine unless shown one, although `generate` never runs it.
    env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
  });
}

import { beforeAll } from 'vitest';
import { startDesk, type TestDesk } from './desk';
import { borrowDesk, returnDesk } from './shared-desk';
import { testDatabaseUrl } from './storage';

export type { TestDesk, TestKey, TestPerson } from './desk';
export type { HttpClient, Reply } from './http-client';
export { sharedData } from './shared-data';

// A worker is ended by a signal, and its servers stop only if it exits properly.
process.once('SIGTERM', () => process.exit());

/**
 * One desk for the enclosing file or `describe`: `const desk = setUpDesk()`. It is filled in
 * before the first test, so use it only inside tests and hooks.
 */
export function setUpDesk(...options: Parameters<typeof startDesk>): TestDesk {
  const desk: Partial<TestDesk> = {};
  // A worker has no last hook to remove a data folder in, but a throwaway server goes as a whole.
  const isShared = testDatabaseUrl !== null && options.length === 0;
  beforeAll(async () => {
    const running = await (isShared ? borrowDesk() : startDesk(...options));
    Object.assign(desk, running);
    return () => (isShared ? returnDesk(running) : running.stop());
  });
  return desk as TestDesk;
}

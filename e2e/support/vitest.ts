import { afterAll, beforeAll } from 'vitest';
import { startDesk, type TestDesk } from './desk';

export type { TestDesk, TestKey, TestPerson } from './desk';
export type { HttpClient, Reply } from './http-client';
export { sharedData } from './shared-data';

/**
 * One desk for the enclosing file or `describe`: `const desk = setUpDesk()`. It is filled in
 * before the first test, so use it only inside tests and hooks.
 */
export function setUpDesk(...options: Parameters<typeof startDesk>): TestDesk {
  const desk: Partial<TestDesk> = {};
  beforeAll(async () => void Object.assign(desk, await startDesk(...options)));
  afterAll(() => desk.stop?.());
  return desk as TestDesk;
}

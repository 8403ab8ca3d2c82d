import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { removeFolder, temporaryFolder } from '@/e2e/support/storage';
import { sourceDigest } from './source-digest.js';

test.each([
  ['lib/gate/decide.ts', 'changed', true],
  ['app/new/page.tsx', 'added', true],
  ['prisma/schema/gate.prisma', 'added', true],
  ['package-lock.json', 'added', true],
  ['lib/gate/decide.ts', 'as it was', false],
  ['lib/gate/decide.test.ts', 'added', false],
  ['lib/db/generated/client.ts', 'added', false],
  ['README.md', 'added', false],
])('%s, %s, calls for a build: %s', async (name, content, rebuilds) => {
  const root = await temporaryFolder();
  onTestFinished(() => removeFolder(root));
  const write = (file: string, text: string): void => {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), text);
  };
  write('lib/gate/decide.ts', 'as it was');
  const before = sourceDigest(root);
  write(name, content);
  expect(sourceDigest(root) !== before).toBe(rebuilds);
});

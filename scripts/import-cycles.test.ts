import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { removeFolder, temporaryFolder } from '@/e2e/support/storage';
import { packageRoot } from '@/lib/db/package-root';
import { findImportCycles } from './import-cycles';

test('no import of the project leads back to its own file', async () => {
  const files = ['app', 'components', 'e2e', 'examples', 'lib', 'prisma', 'scripts']
    .flatMap((folder) =>
      readdirSync(path.join(packageRoot, folder), { recursive: true }).map(
        (name) => `${folder}/${name}`,
      ),
    )
    .filter((file) => /(?<!\.d)\.(tsx?|js)$/.test(file) && !file.includes('/generated/'));

  expect(files).toContain('lib/db/client.ts');
  expect(await findImportCycles(packageRoot, files)).toEqual([]);
});

test.each([
  ["export * from './a';", [['a.ts', 'b.ts', 'c.ts', 'a.ts']]],
  ["import '@/b';", [['b.ts', 'c.ts', 'b.ts']]],
  ["export const load = () => import('./b');", [['b.ts', 'c.ts', 'b.ts']]],
  ["export type * from './a';", []],
])('a chain that ends in %s has the cycles %j', async (last, cycles) => {
  const root = await temporaryFolder();
  onTestFinished(() => removeFolder(root));
  const sources = {
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }',
    'a.ts': "import './b';",
    'b.ts': "import './c';",
    'c.ts': last,
  };
  for (const [name, text] of Object.entries(sources)) writeFileSync(path.join(root, name), text);

  expect(await findImportCycles(root, ['a.ts'])).toEqual(cycles);
});

import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['app/page.tsx', '@/lib/db/client', false],
  ['components/ui/example.tsx', '../../lib/db/client', false],
  ['components/ui/example.tsx', '@prisma/client', false],
  ['lib/stats/example.ts', '@/lib/core/error', false],
  ['lib/db/example.ts', '@/lib/core/error', false],
  ['lib/gate/example.ts', '@/lib/server/runtime', false],
  ['lib/gate/example.ts', '@/components/ui/button', false],
  ['lib/gate/example.ts', '@/lib/cli/settings', false],
  ['examples/migration/example.ts', '@/lib/core/error', false],
  ['lib/gate/example.ts', '@/lib/db/client', true],
  ['lib/cli/example.ts', '@/lib/server/runtime', true],
  ['app/page.tsx', '@/components/ui/button', true],
])('%s may import %s: %s', async (filePath, source, allowed) => {
  const [result] = await eslint.lintText(`export * from '${source}';\n`, { filePath });
  expect(result?.messages.map(({ ruleId }) => ruleId)).toEqual(
    allowed ? [] : [expect.stringContaining('no-restricted')],
  );
});

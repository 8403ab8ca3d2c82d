// `npm run migration -- NAME`: writes the migration that takes a database from the existing
// migrations to the schema. This alone needs Prisma's native schema engine, which it downloads.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openStorage } from '@/lib/cli/open-storage';
import { runToExit } from '@/lib/cli/run-to-exit';
import { migrationsFolder, readMigrations } from '@/lib/db/migrate';
import { run } from './bootstrap/run.js';

async function diffAgainstSchema(): Promise<string> {
  const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-migration-'));
  const output = path.join(folder, 'migration.sql');
  const scratch = await openStorage({ kind: 'embedded', folder, secret: null }, 'command');
  try {
    const sides = ['--from-config-datasource', '--to-schema', 'prisma/schema'];
    await run(
      process.execPath,
      ['node_modules/.bin/prisma', 'migrate', 'diff', ...sides, '--script', '--output', output],
      { env: { DATABASE_URL: scratch.connection.url } },
    );
    return readFileSync(output, 'utf8');
  } finally {
    await scratch.release();
    rmSync(folder, { recursive: true });
  }
}

/** Migrations apply in the order of their names, whatever this machine's clock says. */
function nextStamp(): number {
  const now = Number(new Date().toISOString().replaceAll(/\D/g, '').slice(0, 14));
  return Math.max(now, ...readMigrations().map(({ name }) => parseInt(name, 10) + 1));
}

await runToExit(async () => {
  const [name = ''] = process.argv.slice(2);
  if (!/^[a-z][a-z0-9_-]*$/.test(name)) {
    throw new Error('Name the migration in lower case: npm run migration -- add_webhooks');
  }
  const sql = await diffAgainstSchema();
  if (sql.includes('This is an empty migration')) {
    return console.log('The migrations already match the schema.');
  }
  const folder = path.join(migrationsFolder, `${nextStamp()}_${name}`);
  mkdirSync(folder);
  writeFileSync(path.join(folder, 'migration.sql'), sql);
  console.log(`Wrote ${path.relative('.', folder)}. Read it, then run "npm run generate".`);
});

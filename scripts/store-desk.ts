// `npm run store-desk`: saves a fictional desk as this release writes it, in e2e/fixtures/stored, where
// the upgrade tests of every later release open it. It needs PostgreSQL's server and `pg_dump`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fillDeskToStore } from '@/e2e/fixtures/desk-to-store';
import { ok } from '@/e2e/fixtures/migration';
import { startDesk, type TestDesk } from '@/e2e/support/desk';
import { freshDatabase } from '@/e2e/support/storage';
import { runToExit } from '@/lib/cli/run-to-exit';
import { readMigrations } from '@/lib/db/migrate';
import { ensureBuilt } from './bootstrap/build.js';
import { run } from './bootstrap/run.js';
import { startThrowawayPostgres } from './throwaway-postgres';

/** Members of an answer that change as time passes and timers fire. */
const fleeting = new Set(['overdue', 'condition', 'stale', 'nextCursor']);

async function record(desk: TestDesk): Promise<string> {
  const { sent, routes } = await fillDeskToStore(desk);
  const auditor = await desk.key('auditor');
  const answers: Record<string, unknown> = {};
  for (const route of routes) answers[route] = await ok(auditor.get(route));

  const recorded = { secret: desk.env.HOLDPOINT_SECRET, auditorKey: auditor.token, sent, answers };
  const lasting = JSON.stringify(recorded, (name, value: unknown) =>
    fleeting.has(name) ? undefined : value,
  );
  // The address that upgrade.test.ts gives the desk.
  return lasting.replaceAll(desk.url, 'http://desk.example');
}

function dumpRows(url: string): string {
  const format = ['--data-only', '--column-inserts', '--rows-per-insert=1000'];
  const dump = execFileSync('pg_dump', [...format, '--exclude-table=_prisma_migrations', url], {
    encoding: 'utf8',
    env: { ...process.env, PGTZ: 'UTC' },
    stdio: 'pipe',
  });
  const headings = /\n+(--\n-- .*\n--|\\unrestrict \w+)$/gm;
  const rows = dump.slice(dump.indexOf('INSERT INTO')).replaceAll(headings, '').trim();
  // Triggers would count the rows again, and some tables refer to each other.
  return `SET session_replication_role = replica;\n${rows}\nRESET session_replication_role;\n`;
}

await runToExit(async () => {
  const folder = path.join('e2e/fixtures/stored', readMigrations().at(-1)?.name ?? '');
  if (existsSync(folder)) return console.log(`This release is stored already, in ${folder}.`);

  await ensureBuilt();
  const storage = await freshDatabase((await startThrowawayPostgres()).url);
  const desk = await startDesk({ storage });
  try {
    const answers = await record(desk);
    await desk.server.stop();
    const rows = dumpRows(storage.env.DATABASE_URL ?? '');
    mkdirSync(folder);
    writeFileSync(path.join(folder, 'answers.json'), answers);
    writeFileSync(path.join(folder, 'rows.sql'), rows);
  } finally {
    await desk.stop();
  }
  await run(process.execPath, ['node_modules/.bin/prettier', '--write', folder]);
});

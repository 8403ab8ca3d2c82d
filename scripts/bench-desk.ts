// `npm run bench -- desk [PART...] [postgres | embedded]`: measures the built server beside its
// baselines, and prints Markdown tables. All of it takes most of an hour.
import { cpus } from 'node:os';
import { runToExit } from '@/lib/cli/run-to-exit';
import { measureCalls } from './bench/desk/calls';
import { type Database, databases } from './bench/desk/databases';
import { measureIngest } from './bench/desk/ingest';
import { measureQueuePage } from './bench/desk/pages';
import { measureReads } from './bench/desk/reads';
import { measureTransfer } from './bench/desk/transfer';
import { measureDecisions, measureWaiters } from './bench/desk/waiting';
import { ensureBuilt } from './bootstrap/build.js';

const parts: Record<string, (database: Database) => Promise<void>> = {
  calls: measureCalls,
  ingest: measureIngest,
  decisions: measureDecisions,
  waiters: measureWaiters,
  transfer: measureTransfer,
  page: measureQueuePage,
  reads: measureReads,
};

await runToExit(async () => {
  const given = process.argv.slice(2);
  const kinds = ['postgres', 'embedded'];
  const known = [...Object.keys(parts), ...kinds];
  if (given.some((word) => !known.includes(word)))
    throw new Error(`Name any of: ${known.join(' ')}`);
  const isChosen = (word: string, among: string[]): boolean =>
    given.includes(word) || !among.some((each) => given.includes(each));

  await ensureBuilt();
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
  for (const [name, measure] of Object.entries(parts)) {
    for (const database of databases) {
      const kind = database.isServer ? 'postgres' : 'embedded';
      if (isChosen(name, Object.keys(parts)) && isChosen(kind, kinds)) await measure(database);
    }
  }
});

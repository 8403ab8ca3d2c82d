import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { TestDesk } from '@/e2e/support/desk';
import { holdpoint } from '@/e2e/support/processes';
import { restart } from '@/e2e/support/restart';
import { removeFolder, temporaryFolder } from '@/e2e/support/storage';
import { SECOND } from '@/lib/core/time';
import { count } from '@/lib/core/words';
import { writers } from '../import-files';
import { type Database, withDesk } from './databases';
import { printHeading, printRatio, printRow, timeOf } from './timing';

const SMALL = 10_000;

/** The kernel's own high-water mark, which no sampling can miss. Linux only. */
function peakMegabytes({ server }: TestDesk): number {
  return (
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, 'utf8'))?.[1]) /
    1024
  );
}

async function transfer(
  desk: TestDesk,
  size: number,
): Promise<Record<'import' | 'export', [seconds: number, megabytes: number]>> {
  const agent = await desk.key('agent');
  const folder = await temporaryFolder();
  const file = path.join(folder, 'invoices.csv');
  await writers.csv?.(file, size);

  const env = { HOLDPOINT_URL: desk.url, HOLDPOINT_KEY: agent.token };
  const importing = await timeOf(async () => {
    const { code, stderr } = await holdpoint(['import', file, '--type', 'invoice'], { env }).exited;
    if (code !== 0) throw new Error(stderr);
  });
  const imported = peakMegabytes(desk);
  await removeFolder(folder);

  await restart(desk, 'SIGTERM');
  await agent.get('/documents');
  const exporting = await timeOf(async () => {
    const { body } = await agent.fetch('/api/v1/exports/documents.jsonl');
    let lines = 0;
    await body
      ?.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (text) => void (lines += text.split('\n').length - 1) }));
    if (lines !== size) throw new Error(`${lines} of ${size} were exported.`);
  });
  return {
    import: [importing / SECOND, imported],
    export: [exporting / SECOND, peakMegabytes(desk)],
  };
}

export async function measureTransfer(database: Database): Promise<void> {
  const small = await withDesk(database, (desk) => transfer(desk, SMALL));
  const large = await withDesk(database, (desk) => transfer(desk, 10 * SMALL));
  printHeading(
    `Import and export on ${database.name}`,
    '',
    count(SMALL, 'document'),
    count(10 * SMALL, 'document'),
    'Ratio',
  );
  for (const way of ['import', 'export'] as const) {
    const [before, after] = [small[way], large[way]];
    printRatio(`Seconds to ${way}`, before[0], after[0], 12);
    printRow(
      'The server’s peak memory, MB',
      before[1],
      after[1],
      `${(after[1] / before[1]).toFixed(2)}${after[1] > 400 ? ', **over 400 MB**' : ''}`,
    );
  }
}

// `npm run bench:import -- [SIZE] [FORMAT...]`: imports SIZE documents in each format with the built
// command, each into a new embedded database, and prints the time and the command's peak memory.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { runToExit } from '@/lib/cli/run-to-exit';
import { count } from '@/lib/core/words';
import { FIELDS, writers } from './bench/import-files';

const COMMAND = 'dist/cli/main.js';
const MEGABYTE = 1024 * 1024;

function measure(file: string, size: number): { seconds: number; peakBytes: number } {
  // The kernel's own high-water mark, which no sampling can miss.
  const peakFile = `${file}.peak`;
  const probe = `import { writeFileSync } from 'node:fs';
    process.on('exit', () =>
      writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`;
  const node = ['--import', `data:text/javascript,${encodeURIComponent(probe)}`];

  const start = performance.now();
  const { stdout } = spawnSync(
    process.execPath,
    [...node, COMMAND, 'import', file, '--type', 'invoice', '--json'],
    {
      env: { NODE_ENV: 'production', PATH: process.env.PATH, HOLDPOINT_DATA: `${file}.data` },
      stdio: ['ignore', 'pipe', 'inherit'],
      maxBuffer: Infinity,
    },
  );
  const seconds = (performance.now() - start) / 1000;

  const { documents } = JSON.parse(stdout.toString()) as { documents: unknown[] };
  if (documents.length !== size) throw new Error(`${documents.length} of ${size} were imported.`);
  return { seconds, peakBytes: Number(readFileSync(peakFile, 'utf8')) * 1024 };
}

await runToExit(async () => {
  const [given = '100000', ...chosen] = process.argv.slice(2);
  const size = Number(given);
  const known = Object.keys(writers);
  if (!Number.isInteger(size) || size < 1 || chosen.some((format) => !known.includes(format))) {
    throw new Error(`Give a number of documents, then any of: ${known.join(' ')}`);
  }
  if (!existsSync(COMMAND)) throw new Error('Run "npm run build" first.');

  const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;
  console.log(`${count(size, 'document')} of ${FIELDS} fields. ${machine}.`);
  for (const [format, write] of Object.entries(writers)) {
    if (chosen.length > 0 && !chosen.includes(format)) continue;

    const folder = mkdtempSync(path.join(tmpdir(), 'holdpoint-bench-'));
    try {
      const file = path.join(folder, `invoices.${format}`);
      await write(file, size);
      const { seconds, peakBytes } = measure(file, size);
      const [fileMb, peakMb] = [statSync(file).size, peakBytes].map((n) =>
        Math.round(n / MEGABYTE),
      );
      console.log(`${format}: ${fileMb} MB in ${seconds.toFixed(0)} s, peak memory ${peakMb} MB`);
    } finally {
      rmSync(folder, { recursive: true, maxRetries: 10 });
    }
  }
});

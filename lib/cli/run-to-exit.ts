import { setTimeout as delay } from 'node:timers/promises';
import { HoldpointError } from '@/lib/core/error';

const UNREAD_LOG_MS = 3000;

/** Runs a command and ends the process. A failure is one plain line on stderr, and exit code 1. */
export async function runToExit(command: () => Promise<unknown>): Promise<never> {
  try {
    await command();
  } catch (error) {
    const message = describe(error)
      .trim()
      .replaceAll(/\s*\n\s*/g, ' ');
    process.stderr.write(`error: ${message}\n`);
    process.exitCode = 1;
  }
  // Next keeps handles open, so the process must be ended; output to a pipe must get out first.
  await flushed(process.stdout);
  // Whoever started a server may never read its log.
  await Promise.race([flushed(process.stderr), delay(UNREAD_LOG_MS)]);
  process.exit();
}

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

/** A fault in the input is named by its field: a JSON Pointer means nothing on a command line. */
function describe(error: unknown): string {
  const faults = error instanceof HoldpointError ? error.details.errors : undefined;
  if (!faults) return error instanceof Error ? error.message : String(error);
  const described = faults.map(({ pointer, detail }) => {
    const [, field] = pointer.split('/');
    return field ? `${field}: ${detail}` : detail;
  });
  return [...new Set(described)].slice(0, 5).join(' ');
}

// @ts-check
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const stopSignals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/** Those that have been passed a signal. This process ends with the last of them. */
const stopping = new Set();

/**
 * Runs a program, and throws unless it succeeds. Unless told otherwise it runs in the project's
 * folder, and its output goes to stderr, because stdout may be on its way into a variable.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, stdout?: 'inherit', cwd?: string }} [options]
 * @returns {Promise<void>}
 */
export async function run(program, args, { env, stdout, cwd = root } = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1', ...env },
    stdio: ['ignore', stdout ?? 2, 2],
  });
  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    stopping.add(child);
    child.kill(signal);
  };
  child.once('exit', () => {
    if (stopping.delete(child) && stopping.size === 0) process.exit(1);
  });
  for (const signal of stopSignals) process.on(signal, stop);
  try {
    const [code] = await once(child, 'close');
    if (code !== 0) throw new Error(`"${[program, ...args].join(' ')}" failed. See above.`);
  } finally {
    for (const signal of stopSignals) process.off(signal, stop);
  }
}

/**
 * @param {Error} error
 * @returns {never}
 */
export function exitPlainly(error) {
  console.error(`error: ${error.message}`);
  process.exit(1);
}

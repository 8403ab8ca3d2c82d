import { spawn, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import type { Environment } from '@/lib/cli/settings';
import { packageRoot } from '@/lib/db/package-root';

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  env?: Environment;
  stdin?: string | Uint8Array;
  cwd?: string;
  /** Gives the process a group of its own, as a terminal does. */
  detached?: boolean;
}

export interface Running {
  child: ChildProcess;
  /** What it has printed so far. */
  output: Omit<Outcome, 'code'>;
  exited: Promise<Outcome>;
}

export interface RunningServer extends Running {
  url: string;
  stop(): Promise<Outcome>;
}

/**
 * A developer's own settings must never lead a test to their own desk. Playwright sets FORCE_COLOR,
 * of which Node warns where the developer has NO_COLOR.
 */
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(HOLDPOINT_|NEXTAUTH_|DATABASE_URL|FORCE_COLOR)/.test(name),
  ),
);

export function launch(program: string, args: string[], options: RunOptions = {}): Running {
  const { env, stdin, ...rest } = options;
  const child = spawn(program, args, {
    ...rest,
    env: { ...inherited, NODE_ENV: 'production', HOLDPOINT_LOG_LEVEL: 'warn', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  // A command that fails early never reads its input.
  child.stdin.on('error', () => {}).end(stdin);

  const stopWithTests = (): void => void child.kill();
  process.once('exit', stopWithTests);
  const exited = new Promise<Outcome>((resolve) => {
    child.once('close', (code) => {
      process.off('exit', stopWithTests);
      resolve({ code, ...output });
    });
  });
  return { child, output, exited };
}

/** Runs the built command line. Not through the launcher, which would rebuild after a stray edit. */
export function holdpoint(args: string[], options?: RunOptions): Running {
  return launch(process.execPath, [path.join(packageRoot, 'dist/cli/main.js'), ...args], options);
}

export async function untilReady(running: Running): Promise<RunningServer> {
  const { child, output, exited } = running;
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout?.on('data', () => {
      const [, address] = /is ready at (\S+)\s/.exec(output.stdout) ?? [];
      if (address) resolve(address);
    });
    void exited.then(({ stderr }) => reject(new Error(`The server did not start.\n${stderr}`)));
  });
  const stop = (): Promise<Outcome> => {
    child.kill();
    return exited;
  };
  return { ...running, url, stop };
}

export function startServer(options: RunOptions): Promise<RunningServer> {
  return untilReady(holdpoint(['start', '--port', '0'], options));
}

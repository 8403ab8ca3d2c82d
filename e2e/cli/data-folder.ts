import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { httpClient, type HttpClient } from '../support/http-client';
import { holdpoint, untilReady } from '../support/processes';
import type { Outcome, Running, RunningServer, RunOptions } from '../support/processes';
import { fillDataFolder, removeFolder, temporaryFolder } from '../support/storage';

/** A data folder for one test. Whatever was started on it is stopped when the test ends. */
export class DataFolder {
  private readonly started: Running[] = [];

  private constructor(readonly path: string) {}

  /** One that does not exist yet. */
  static async unborn(name = 'data'): Promise<DataFolder> {
    const base = await temporaryFolder();
    const folder = new DataFolder(path.join(base, name));
    onTestFinished(async () => {
      for (const { child } of folder.started) child.kill();
      await Promise.all(folder.started.map(({ exited }) => exited));
      await expect.poll(() => folder.isClosed()).toBe(true);
      await removeFolder(base);
    });
    return folder;
  }

  static async migrated(): Promise<DataFolder> {
    const folder = await DataFolder.unborn();
    await fillDataFolder(folder.path);
    return folder;
  }

  adopt(running: Running): Running {
    this.started.push(running);
    return running;
  }

  launch(args: string[], options: RunOptions = {}): Running {
    const env = { HOLDPOINT_DATA: this.path, ...options.env };
    return this.adopt(holdpoint(args, { ...options, env }));
  }

  run(args: string[], options?: RunOptions): Promise<Outcome> {
    return this.launch(args, options).exited;
  }

  serve(options?: RunOptions): Promise<RunningServer> {
    return untilReady(this.launch(['start', '--port', '0'], options));
  }

  async addKey(role = 'admin', name = 'Test key'): Promise<string> {
    const outcome = await this.run(['key', 'add', name, '--role', role]);
    expect(outcome).toEqual({ code: 0, stdout: expect.stringMatching(/^\S+\n$/), stderr: '' });
    return outcome.stdout.trim();
  }

  has(name: string): boolean {
    return existsSync(path.join(this.path, name));
  }

  enginePid(): number {
    const log = readFileSync(path.join(this.path, 'engine.log'), 'utf8');
    return Number([...log.matchAll(/opened by process (\d+)/g)].at(-1)?.[1]);
  }

  /** True when no engine has it open, and the last one left in good order. */
  isClosed(): boolean {
    const sockets = this.has('run') ? readdirSync(path.join(this.path, 'run')) : [];
    return sockets.length === 0 && !this.has('lock');
  }
}

export function withKey({ url }: RunningServer, key: string): HttpClient {
  return httpClient(url, { authorization: `Bearer ${key}` });
}

/** Failing means one line on stderr, nothing on stdout, and exit code 1. */
export function expectPlainFailure(outcome: Outcome, message: string): void {
  expect(outcome).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^error: .+\n$/) });
  expect(outcome.stderr).toContain(message);
}

import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { beforeAll, expect, it } from 'vitest';
import { packageRoot } from '@/lib/db/package-root';
import { hookSettings } from '@/lib/tool-calls/hook-settings';
import { declareCutover, exception, Move, ok } from '../fixtures/migration';
import { httpClient } from '../support/http-client';
import { descendants, parseMarkdown } from '../support/markdown';
import { launch, untilReady } from '../support/processes';
import { startReceiver } from '../support/receivers';
import { fillDataFolder, removeFolder, temporaryFolder } from '../support/storage';
import { setUpDesk, type TestPerson } from '../support/vitest';

// The snippets run in order, in an empty project that installs the packed release, as a reader's would.

const inRoot = (name: string): string => path.join(packageRoot, name);
const snippets = ['integration', 'sdk', 'frameworks', 'webhooks'].flatMap((page) =>
  descendants(parseMarkdown(readFileSync(inRoot(`docs/${page}.md`), 'utf8')))
    .filter(({ type }) => type === 'code')
    .map(({ lang, value, position }) => ({
      lang,
      code: value,
      name: `${page}-${position.start.line}`,
    })),
);

const desk = setUpDesk();
let project: string;
let env: Record<string, string>;
let receiver: Awaited<ReturnType<typeof startReceiver>>;

beforeAll(async () => {
  project = await temporaryFolder();
  cpSync(inRoot('e2e/fixtures/guide'), project, { recursive: true });
  cpSync(inRoot('examples/python/holdpoint.py'), path.join(project, 'holdpoint.py'));
  writeFileSync(path.join(project, 'package.json'), '{"type": "module"}');

  const move = Object.assign(new Move(await declareCutover(desk)), { case: 'move-88' });
  await move.list(1, ['A']);
  await move.reconcile('A', 13, exception);
  receiver = await startReceiver();
  env = {
    ...desk.env,
    HOLDPOINT_URL: desk.url,
    HOLDPOINT_CLONE: packageRoot,
    RECEIVER_URL: receiver.url,
    STEWARD_KEY: (await desk.key('steward', { domains: ['data-integrity'] })).token,
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    no_proxy: `127.0.0.1,${process.env.no_proxy ?? ''}`,
  };

  const shift = new AbortController();
  const working = workShift(await desk.person('supervisor'), shift.signal);
  return async () => {
    shift.abort();
    receiver.close();
    await working;
    await removeFolder(project);
  };
});

/** Approves every proposal, and hands back every customer. */
async function workShift(supervisor: TestPerson, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    for (const { id, proposals } of (await ok(supervisor.get('/escalations?status=open'))).items) {
      if (proposals[0])
        await ok(
          supervisor.post(`/proposals/${proposals[0].id}/decision`, { decision: 'approve' }),
        );
      await ok(supervisor.post(`/escalations/${id}/resolve`, { outcome: 'handed_back' }));
    }
    await setTimeout(250);
  }
}

async function run(program: string, args: string[], cwd = project): Promise<string> {
  const { code, stdout, stderr } = await launch(program, args, { cwd, env }).exited;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

const runTypeScript = (file: string) =>
  run(process.execPath, ['--import', inRoot('node_modules/tsx/dist/loader.mjs'), file]);

/** The reader's own libraries, at the versions that are locked here. */
function addLibraries(): void {
  for (const name of ['langchain', '@langchain', '@openai', 'standardwebhooks', 'zod']) {
    const link = path.join(project, 'node_modules', name);
    rmSync(link, { recursive: true, force: true });
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(inRoot(`node_modules/${name}`), link);
  }
}

const runners = {
  async sh({ code }) {
    // `npx` finds the command in the clone, where the manual says to run it.
    const cwd = code.includes('npx holdpoint') ? packageRoot : project;
    const [printed, variables] = (
      await run('bash', ['-ec', `${code}\nprintf '\\1'; env`], cwd)
    ).split('\x01');
    for (const [, name, value] of variables.matchAll(/^(\w+_KEY)=(.*)$/gm)) env[name] = value;
    env.WEBHOOK_SECRET ||= /whsec_[^"]+/.exec(printed)?.[0] ?? '';
    if (code.includes('npm install')) await expectLightSdk().then(addLibraries);
    return printed;
  },

  python: ({ code }) => run('python3', ['-S', '-c', code]),

  async ts({ code, name }) {
    writeFileSync(path.join(project, `${name}.ts`), code);
    if (!code.includes('function POST')) return runTypeScript(`${name}.ts`);

    await ok(
      (await desk.key('agent')).post('/escalations', {
        case: 'hooked',
        trigger: 'customer_request',
      }),
    );
    await expect.poll(() => receiver.requests).toHaveLength(1);
    const request = `new Request('http://127.0.0.1', ${JSON.stringify(receiver.requests[0])})`;
    writeFileSync(
      path.join(project, 'deliver.mjs'),
      `await (await import('./${name}.ts')).POST(${request});`,
    );
    return runTypeScript('deliver.mjs');
  },

  async json({ code }) {
    const settings = JSON.parse(code.replace('http://127.0.0.1:3000', desk.url));
    const variables = { ...env, HOLDPOINT_CASE: 'move-88' };
    const { url, headers } = JSON.parse(
      JSON.stringify(
        settings.mcpServers?.holdpoint ?? settings.hooks.PreToolUse[0].hooks[0],
      ).replace(/\$\{?(HOLDPOINT_[A-Z]+)(\}(?="))?/g, (_, name) => variables[name]),
    );
    if (settings.mcpServers) {
      const client = new Client({ name: 'guide', version: '1' });
      await client.connect(
        new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }),
      );
      expect((await client.listTools()).tools).toHaveLength(8);
      return client.close();
    }

    expect(settings).toEqual(hookSettings(desk.url));
    await ok(
      (await desk.key('admin')).put('/gate/tools', {
        items: [{ tool: 'Bash', action: 'cutover' }],
      }),
    );
    const body = JSON.stringify({
      hook_event_name: 'PreToolUse',
      session_id: 's',
      tool_name: 'Bash',
      tool_input: {},
    });
    expect(await (await fetch(url, { method: 'POST', headers, body })).text()).toContain(
      'for cutover on case move-88',
    );
  },
};

/** Before any framework is there. */
async function expectLightSdk(): Promise<void> {
  const spy = `import fs from 'node:fs'; export const resolve = (name, from, next) => (fs.writeSync(1, name + '\\n'), next(name, from));`;
  const program = `(await import('node:module')).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(spy)}`)}); await import('holdpoint/sdk');`;
  const loaded = (await run(process.execPath, ['--input-type=module', '-e', program]))
    .split('\n')
    .filter((name) => /^(?!node:)[\w@]/.test(name));
  expect([...new Set(loaded)].sort()).toEqual(['canonicalize', 'holdpoint/sdk', 'zod']);
}

it.each(snippets)('$name', { timeout: 400_000 }, async (snippet) => {
  const printed = await runners[snippet.lang](snippet);
  for (const [, promised] of snippet.code.matchAll(/ → (.*)/g)) expect(printed).toContain(promised);
});

it('the snippets pass a strict type check against the published types, which are not `any`', async () => {
  const probe = `import { Holdpoint } from 'holdpoint/sdk';\n// @ts-expect-error\n(await new Holdpoint().getCase('c')).holds[0].status = 'lifted';\n`;
  writeFileSync(path.join(project, 'probe.ts'), probe);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    typeRoots: [inRoot('node_modules/@types')],
  };
  writeFileSync(
    path.join(project, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, include: ['*.ts'] }),
  );
  expect(await run(process.execPath, [inRoot('node_modules/.bin/tsc')])).toBe('');
});

it('the installed command serves a desk, and beside it a demo that shares nothing with it', async () => {
  const run = (args: string[], env = {}) =>
    launch(path.join(project, 'node_modules/.bin/holdpoint'), args, { cwd: project, env });
  for (const folder of ['.holdpoint', '.holdpoint/demo'])
    await fillDataFolder(path.join(project, folder));
  // With a person in it, the demo is not filled. demo.spec.ts fills one.
  await run(['user', 'add', 'visitor@example.com', '--role', 'auditor'], {
    HOLDPOINT_DATA: '.holdpoint/demo',
  }).exited;
  const foreign = {
    DATABASE_URL: 'not even an address',
    HOLDPOINT_URL: 'https://desk.example.com',
  };
  const [own, demo] = await Promise.all([
    untilReady(run(['start', '--port', '0'])),
    untilReady(run(['demo', '--port', '0'], foreign)),
  ]);

  expect(demo.output.stdout).toContain('fictional');
  expect(demo.output.stdout).not.toContain('desk.example.com');
  expect(existsSync(path.join(project, '.holdpoint/demo/secret'))).toBe(true);
  const page = await (await fetch(`${demo.url}/sign-in`)).text();
  expect(page).toContain('Choose a role');
  expect((await fetch(demo.url + /\/_next\/[^"]+\.js/.exec(page)[0])).status).toBe(200);

  const key = (await run(['key', 'add', 'Agent', '--role', 'agent']).exited).stdout.trim();
  for (const [server, status] of [
    [own, 201],
    [demo, 401],
  ]) {
    const agent = httpClient(server.url, { authorization: `Bearer ${key}` });
    expect((await agent.post('/escalations', { case: 'c', trigger: 'no_progress' })).status).toBe(
      status,
    );
    expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
  }
}, 400_000);

// `npm run dev -- [--demo] [--port N]`: the `start` or `demo` command, with Next's development
// server in place of the build.
import type { LoadApp } from '@/lib/cli/built-app';
import { runToExit } from '@/lib/cli/run-to-exit';
import { packageRoot } from '@/lib/db/package-root';
import { generateClient } from './generate-client';

const loadDevApp: LoadApp = async (httpServer, { host, port }) => {
  Object.assign(process.env, { NODE_ENV: 'development', NEXT_TELEMETRY_DISABLED: '1' });
  const { default: next } = await import('next');
  const app = next({ dev: true, dir: packageRoot, hostname: host, port, httpServer });
  await app.prepare();
  const handle = app.getRequestHandler();
  return (request, response) => void handle(request, response);
};

await runToExit(async () => {
  await generateClient();
  // Imported only now, because they need the generated client.
  const { demoCommand } = await import('@/lib/cli/commands/demo');
  const { startCommand } = await import('@/lib/cli/commands/start');
  const command = process.argv.includes('--demo') ? demoCommand : startCommand;
  await command(loadDevApp).option('--demo', 'serve the demo workspace').parseAsync();
});

import type { TestDesk } from './desk';
import { holdpoint, untilReady } from './processes';

/** Ends the server of a desk of the test's own, and starts another on its port. */
export async function restart(
  desk: Pick<TestDesk, 'server' | 'env'>,
  signal: NodeJS.Signals,
  meanwhile?: () => unknown,
): Promise<void> {
  const { server } = desk;
  server.child.kill(signal);
  await server.exited;
  await meanwhile?.();

  const port = new URL(server.url).port;
  Object.assign(server, await untilReady(holdpoint(['start', '--port', port], { env: desk.env })));
}

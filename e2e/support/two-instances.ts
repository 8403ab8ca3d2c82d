import { freePort } from '@/scripts/free-port';
import { startDesk, type TestDesk } from './desk';
import { startNginx } from './nginx';
import { type RunningServer, startServer } from './processes';
import type { TestStorage } from './storage';

/** Its `url` is nginx's. `second` is the other instance, in the form that `restart` takes. */
export async function startTwoInstances(
  storage: TestStorage,
): Promise<TestDesk & { second: Pick<TestDesk, 'server' | 'env'> }> {
  const port = await freePort();
  const env = {
    ...storage.env,
    HOLDPOINT_LOG_LEVEL: 'error',
    HOLDPOINT_URL: `http://127.0.0.1:${port}`,
  };
  const starting = startServer({ env });
  let stopNginx: () => Promise<void>;

  const desk = await startDesk({
    storage,
    env,
    async behind(first) {
      const portOf = ({ url }: RunningServer): number => Number(new URL(url).port);
      stopNginx = await startNginx(port, [first, await starting].map(portOf));
      return env.HOLDPOINT_URL;
    },
  });
  const server = await starting;
  return {
    ...desk,
    second: { server, env },
    stop: () =>
      stopNginx()
        .then(() => server.stop())
        .then(desk.stop),
  };
}

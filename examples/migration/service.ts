import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { Executor, type Outcome } from './executor';
import type { Gate, Reason } from './gate';
import { type Ledger, Target } from './target';

export interface Service {
  url: string;
  close(): void;
}

type Job = Outcome | { status: 'queued' | 'waiting' | 'failed'; reasons: Reason[] };

/** Serves the three ways to ask for a cutover, to this machine only. */
export async function startService(gate: Gate, ledgers: Ledger[]): Promise<Service> {
  const target = new Target(ledgers);
  const executor = new Executor(target, gate);
  const closing = new AbortController();
  const jobs = new Map<string, Job>();
  const ledger = z
    .string()
    .transform((name) => target.find(name))
    .pipe(z.custom<Ledger>(Boolean, 'There is no such ledger.'));

  function delegate(chosen: Ledger): { id: string } {
    const id = randomUUID();
    jobs.set(id, { status: 'queued', reasons: [] });
    executor
      .cutOverWhenAllowed(
        chosen,
        (blocked) => jobs.set(id, { ...blocked, status: 'waiting' }),
        closing.signal,
      )
      .then(
        (outcome) => jobs.set(id, outcome),
        (error: unknown) => jobs.set(id, { status: 'failed', reasons: [{ detail: `${error}` }] }),
      );
    return { id };
  }

  async function answer(request: IncomingMessage): Promise<object | undefined> {
    const route = `${request.method} ${request.url}`;
    if (route === 'GET /events') return target.events();
    if (route.startsWith('GET /delegations/'))
      return jobs.get(route.slice('GET /delegations/'.length));
    if (route === 'POST /cutover')
      return executor.cutOver(z.object({ ledger }).parse(await json(request)).ledger);
    if (route === 'POST /delegations')
      return delegate(z.object({ ledger }).parse(await json(request)).ledger);
    if (route === 'POST /batch') {
      const batch = z.object({ ledgers: z.array(ledger).max(100) }).parse(await json(request));
      return Promise.all(batch.ledgers.map((each) => executor.cutOver(each)));
    }
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request).then(
      (found) => (found ? ([200, found] as const) : ([404, { error: 'Not found.' }] as const)),
      (error: unknown) =>
        [
          400,
          { error: error instanceof z.ZodError ? z.prettifyError(error) : `${error}` },
        ] as const,
    );
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      closing.abort();
      server.close().closeAllConnections();
    },
  };
}

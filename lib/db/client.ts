import { PrismaPg } from '@prisma/adapter-pg';
import { type Prisma, PrismaClient } from './generated/client';

export { Prisma } from './generated/client';
export type * as Row from './generated/client';

export interface DbConnection {
  url: string;
  poolSize: number;
}

export type Db = PrismaClient;

/** The client, or a transaction on it. */
export type Queries = Db | Prisma.TransactionClient;

export function createDb({ url, poolSize }: DbConnection): Db {
  return new PrismaClient({
    adapter: new PrismaPg({
      connectionString: url,
      max: poolSize,
      // Finds out a server that has vanished without closing its connections.
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      // The adapter writes times without a zone, and drops the zone from those that it reads.
      // Compiling a rollup's statement takes two seconds, and running it a hundredth of that.
      onConnect: (client) => client.query("SET TIME ZONE 'UTC'; SET jit = off"),
    }),
    // The embedded database has one connection, so transactions queue for it.
    transactionOptions: { maxWait: 60_000, timeout: 120_000 },
  });
}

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
      // The adapter writes times without a zone, and drops the zone from those that it reads.
      onConnect: (client) => client.query("SET TIME ZONE 'UTC'"),
    }),
    // The embedded database has one connection, so transactions queue for it.
    transactionOptions: { maxWait: 60_000, timeout: 120_000 },
  });
}

import pg from 'pg';

/** Runs `work` on a plain connection of its own. Failing to connect never shows the password. */
export async function withClient<Result>(
  url: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A broken connection also fails the query in progress, which is where it gets reported.
  client.on('error', () => {});
  await client.connect().catch((cause: NodeJS.ErrnoException) => {
    throw new Error(
      `Cannot connect to the database "${client.database}" at ${client.host}:${client.port} (${cause.message || cause.code}). Check that it is running, and check DATABASE_URL.`,
    );
  });
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

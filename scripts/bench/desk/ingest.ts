import type { ClientBase } from 'pg';
import { ok } from '@/e2e/fixtures/migration';
import { openStorage } from '@/lib/cli/open-storage';
import { readSettings } from '@/lib/cli/settings';
import { limits } from '@/lib/core/limits';
import { SECOND } from '@/lib/core/time';
import type { Db } from '@/lib/db/client';
import { withClient } from '@/lib/db/with-client';
import { castOn } from './cast';
import { type Database, withDesk } from './databases';
import { batchFrom, declareTypes } from './fill-documents';
import { percentile, printHeading, printRow, timeOf } from './timing';

const BATCHES = 30;
const BATCH = limits.documentsPerBatch;

type Rows = [table: string, rows: unknown][];

/** What the desk stored for a batch, without its rollups and events. */
async function storedRows(db: Db, keys: string[]): Promise<Rows> {
  const found: Rows = [];
  for (const table of ['Document', 'Field', 'Sample', 'Review']) {
    const [{ rows }] = await db.$queryRawUnsafe<[{ rows: unknown }]>(
      `SELECT coalesce(json_agg(each), '[]') AS rows FROM "${table}" AS each
       WHERE "${table === 'Document' ? 'id' : 'documentId'}" = ANY(ARRAY(SELECT id FROM "Document" WHERE key = ANY($1)))`,
      keys,
    );
    found.push([table, rows]);
  }
  return found;
}

async function insertRaw(client: ClientBase, stored: Rows): Promise<void> {
  await client.query('BEGIN');
  for (const [table, rows] of stored) {
    await client.query(
      `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`,
      [JSON.stringify(rows)],
    );
  }
  await client.query('COMMIT');
}

export function measureIngest(database: Database): Promise<void> {
  return withDesk(database, async (desk) => {
    const cast = await castOn(desk);
    await declareTypes(cast);
    const twin = await database.fresh();
    const { connection, release } = await openStorage(readSettings(twin.env).storage, 'command');

    const times = { desk: [] as number[], raw: [] as number[] };
    await withClient(connection.url, async (client) => {
      for (let batch = 0; batch < BATCHES; batch++) {
        const documents = batchFrom(batch * BATCH);
        times.desk.push(await timeOf(() => ok(cast.agent.post('/documents', { documents }))));
        const stored = await storedRows(
          desk.context().db,
          documents.map(({ id }) => id),
        );
        times.raw.push(await timeOf(() => insertRaw(client, stored)));
      }
    });
    await release().then(twin.remove);

    const rateOf = (each: number[]): number => (BATCH * SECOND) / percentile(each, 0.5);
    const share = rateOf(times.desk) / rateOf(times.raw);
    printHeading(
      `Batch ingest on ${database.name}`,
      'Documents a second',
      'Raw insert',
      'Holdpoint',
      'Share',
    );
    printRow(
      `Median of ${BATCHES} batches`,
      rateOf(times.raw),
      rateOf(times.desk),
      `${Math.round(100 * share)}%${share < 0.5 ? ', **under 50%**' : ''}`,
    );
  });
}

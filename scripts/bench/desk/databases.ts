import { startDesk, type TestDesk } from '@/e2e/support/desk';
import { freshDatabase, freshFolder, type TestStorage } from '@/e2e/support/storage';
import { type Cluster, startThrowawayPostgres } from '../../throwaway-postgres';

export interface Database {
  name: string;
  isServer: boolean;
  fresh(): Promise<TestStorage>;
}

let cluster: Promise<Cluster> | undefined;

/** Both flush each commit to the disk. */
export const databases: Database[] = [
  {
    name: 'PostgreSQL',
    isServer: true,
    fresh: async () =>
      freshDatabase((await (cluster ??= startThrowawayPostgres({ durable: true }))).url),
  },
  { name: 'the embedded database', isServer: false, fresh: freshFolder },
];

/** The built server, logging each request as it does by default. */
export async function withDesk<Result>(
  database: Database,
  work: (desk: TestDesk) => Promise<Result>,
): Promise<Result> {
  const env = { HOLDPOINT_LOG_LEVEL: 'info', HOLDPOINT_KEY_RATE: '100000' };
  const desk = await startDesk({ storage: await database.fresh(), env });
  return work(desk).finally(desk.stop);
}

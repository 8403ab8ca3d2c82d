import { startDesk, type TestDesk } from './desk';

// Starting a server costs more than most tests do. All of a desk's state is in its database, so a
// worker keeps one running and empties it between users.

const EMPTY_ALL_TABLES = `
  DO $$ DECLARE names text[]; name text; BEGIN
    SELECT array_agg(quote_ident(tablename)) INTO names FROM pg_tables
    WHERE schemaname = 'public' AND tablename <> '_prisma_migrations';
    EXECUTE 'LOCK ' || array_to_string(names, ',') || ' IN EXCLUSIVE MODE';
    SET LOCAL session_replication_role = replica;
    FOREACH name IN ARRAY names LOOP EXECUTE 'DELETE FROM ' || name; END LOOP;
  END $$`;

let idle: TestDesk | undefined;

/** A running desk with an empty database. */
export async function borrowDesk(): Promise<TestDesk> {
  const desk = idle;
  idle = undefined;
  if (!desk) return startDesk();

  const empty = () => desk.context().db.$executeRawUnsafe(EMPTY_ALL_TABLES);
  // It can lose a deadlock against one of the server's timers.
  await empty().catch(empty);
  return desk;
}

export async function returnDesk(desk: TestDesk): Promise<void> {
  if (idle || desk.server.child.killed) await desk.stop();
  else idle = desk;
}

export async function stopIdleDesk(): Promise<void> {
  await idle?.stop();
  idle = undefined;
}

import type { Actor } from '@/lib/core/actor';
import { counters } from '@/lib/core/counters';
import type { Context } from '@/lib/core/operation';
import type { Db } from '@/lib/db/client';
import { appendEvents, type PendingEvent } from './append-events';
import type { NewEvent } from './catalogue';
import { watcherOf } from './log-watcher';

export interface Transaction extends Context {
  /** Adds an event, in the name of the context's actor unless another is given. */
  emit(event: NewEvent, actor?: Actor): void;
  pending: PendingEvent[];
}

/**
 * Commits a change together with its events. Called inside another transaction, it joins that one.
 *
 * Query through `tx.db` only: the embedded database has a single connection, so the outer client
 * would wait for ever. Lock the case first; the head of the log is locked last, here.
 */
export async function transact<Result>(
  ctx: Context,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  if (isTransaction(ctx)) return work(toTransaction(ctx, ctx.pending));

  const client = ctx.db as Db;
  const pending: PendingEvent[] = [];
  const result = await client.$transaction(async (db) => {
    const tx = toTransaction({ ...ctx, db }, pending);
    const result = await work(tx);
    await appendEvents(db, pending);
    return result;
  });

  if (pending.length > 0) watcherOf(client).lookNow();
  for (const { event } of pending) {
    if (event.type === 'gate.decided')
      counters.gateDecisions.labels(event.data.call, event.data.decision).inc();
  }
  return result;
}

/** Runs work in a transaction of its own, and rolls that back. */
export async function rehearse<Result>(
  ctx: Context,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  const rollback = new Error('This was a rehearsal.');
  let result: Result;
  await (ctx.db as Db)
    .$transaction(async (db) => {
      result = await work(toTransaction({ ...ctx, db }, []));
      throw rollback;
    })
    .catch((error: unknown) => {
      if (error !== rollback) throw error;
    });
  return result!;
}

function toTransaction(ctx: Context, pending: PendingEvent[]): Transaction {
  const emit: Transaction['emit'] = (event, actor = ctx.actor) => {
    pending.push({ event, actor, at: ctx.now });
  };
  return { ...ctx, pending, emit };
}

export function isTransaction(ctx: Context): ctx is Transaction {
  return 'emit' in ctx;
}

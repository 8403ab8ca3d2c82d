import { sha256 } from '@/lib/core/digest';
import { HoldpointError } from '@/lib/core/error';
import { storedJson } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import { seal, unseal } from '@/lib/core/seal';
import { DAY, later } from '@/lib/core/time';
import { transact } from '@/lib/events/transact';

const MAX_KEY_LENGTH = 255;

export interface Answer {
  status: number;
  body: unknown;
  replayed?: true;
}

interface Repeatable {
  key: string;
  /** The path and query. */
  target: string;
  body: Uint8Array;
}

/**
 * Runs a request once for each caller and Idempotency-Key, and replays its answer for a day.
 *
 * The answer is saved in the transaction of the change, so a crash keeps both or neither, and a
 * refusal leaves the key free. A duplicate that arrives meanwhile waits on the row, then replays.
 */
export async function answerOnce(
  ctx: Context,
  request: Repeatable,
  run: (ctx: Context) => Promise<Answer>,
  prepare?: () => Promise<void>,
): Promise<Answer> {
  const key = request.key.replace(/^"(.*)"$/, '$1');
  if (key === '' || key.length > MAX_KEY_LENGTH) {
    throw new HoldpointError(
      'invalid',
      `An Idempotency-Key has 1 to ${MAX_KEY_LENGTH} characters.`,
    );
  }

  // An answer may hold a new key or link. Opening it takes the secret and the caller's own key.
  const purpose = `saved response ${sha256(`seal ${key}`)}`;
  const id = sha256(`${ctx.actor.id} ${key}`);
  const requestDigest = sha256(`${key} ${request.target} ${sha256(request.body)}`);

  const isSaved = { id, expiresAt: { gt: ctx.now } };
  if (prepare && (await ctx.db.savedResponse.count({ where: isSaved })) === 0) await prepare();

  return transact(ctx, async (tx) => {
    await tx.db.savedResponse.deleteMany({ where: { id, expiresAt: { lte: tx.now } } });
    const { count } = await tx.db.savedResponse.createMany({
      data: [{ id, requestDigest, sealed: '', expiresAt: later(tx.now, DAY) }],
      skipDuplicates: true,
    });

    if (count === 1) {
      const answer = await run(tx);
      const sealed = seal(tx.secret, purpose, JSON.stringify(answer));
      const about = [
        ...new Set(
          tx.pending.flatMap(({ event }) => [event.subjectId, event.caseId ?? event.subjectId]),
        ),
      ];
      await tx.db.savedResponse.updateMany({ where: { id }, data: { sealed, about } });
      return answer;
    }

    const saved = await tx.db.savedResponse.findUnique({ where: { id, requestDigest } });
    if (saved?.sealed === '') {
      throw new HoldpointError(
        'wrong_state',
        'This request has been carried out, and its answer is no longer kept. Do not send it again.',
      );
    }
    const answer = saved && unseal(tx.secret, purpose, saved.sealed);
    if (answer) return { ...storedJson<Answer>(answer), replayed: true };
    throw new HoldpointError(
      'idempotency_key_reused',
      'This Idempotency-Key was used for a different request. Use a new one.',
    );
  });
}

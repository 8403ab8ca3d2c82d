import type { NextRequest } from 'next/server';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { identifyKey, identifyPerson } from '@/lib/access/identify';
import { type Actor, anonymousActor } from '@/lib/core/actor';
import { HoldpointError } from '@/lib/core/error';
import { limits } from '@/lib/core/limits';
import type { Context } from '@/lib/core/operation';
import { readSessionId } from '@/lib/server/session-cookie';

const keyLimiter = new RateLimiterMemory({ points: limits.requestsPerSecondPerKey, duration: 1 });

/** A bearer key speaks alone: a wrong one never falls back on a cookie. */
export async function authenticate(ctx: Context, request: NextRequest): Promise<Actor> {
  const bearer = /^Bearer\b\s*(.*)$/i.exec(request.headers.get('authorization') ?? '');
  const actor = bearer ? await fromKey(ctx, bearer[1] ?? '') : await fromSession(ctx, request);
  return actor ?? anonymousActor;
}

/** For the doors that only programs use. */
export async function requireKey(ctx: Context, request: NextRequest): Promise<Actor> {
  const actor = await authenticate(ctx, request);
  if (actor.kind === 'key') return actor;
  throw new HoldpointError('unauthenticated', 'Send a valid key as "Authorization: Bearer KEY".');
}

async function fromKey(ctx: Context, token: string): Promise<Actor | null> {
  const key = await identifyKey(ctx, token);
  if (!key) return null;

  await keyLimiter.consume(key.id).catch(() => {
    throw new HoldpointError(
      'too_fast',
      `A key may make ${limits.requestsPerSecondPerKey} requests a second. Send batches instead.`,
      { retryAfterSeconds: 1 },
    );
  });
  return key;
}

async function fromSession(ctx: Context, request: NextRequest): Promise<Actor | null> {
  const sessionId = await readSessionId(ctx, request.cookies);
  const person = sessionId ? await identifyPerson(ctx, sessionId) : null;

  const isWrite = request.method !== 'GET' && request.method !== 'HEAD';
  if (person && isWrite && request.headers.get('origin') !== URL.parse(ctx.url)?.origin) {
    throw new HoldpointError(
      'wrong_origin',
      `A person's changes must come from ${ctx.url}. Open the desk at that address.`,
    );
  }
  return person;
}

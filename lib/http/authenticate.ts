import type { NextRequest } from 'next/server';
import { identifyKey, identifyPerson } from '@/lib/access/identify';
import { type Actor, anonymousActor, type PersonActor } from '@/lib/core/actor';
import { HoldpointError } from '@/lib/core/error';
import { noteRequest } from '@/lib/core/log';
import type { Context } from '@/lib/core/operation';
import { readSessionId } from '@/lib/server/session-cookie';
import { limitRate } from './limit-rate';

export async function authenticate(ctx: Context, request: NextRequest): Promise<Actor> {
  const actor = await identify(ctx, request);
  noteRequest({ actorId: actor.id });
  if (actor.kind === 'key' || actor.kind === 'person') await limitRate(actor);
  return actor;
}

/** A bearer key speaks alone: a wrong one never falls back on a cookie. */
export async function identify(ctx: Context, request: NextRequest): Promise<Actor> {
  const bearer = /^Bearer\b\s*(.*)$/i.exec(request.headers.get('authorization') ?? '');
  const actor = bearer ? await identifyKey(ctx, bearer[1] ?? '') : await fromSession(ctx, request);
  return actor ?? anonymousActor;
}

/** For the doors that only programs use. */
export async function requireKey(ctx: Context, request: NextRequest): Promise<Actor> {
  const actor = await authenticate(ctx, request);
  if (actor.kind === 'key') return actor;
  throw new HoldpointError('unauthenticated', 'Send a valid key as "Authorization: Bearer KEY".');
}

async function fromSession(ctx: Context, request: NextRequest): Promise<PersonActor | null> {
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

import { HoldpointError, invalid } from '@/lib/core/error';
import type { Context } from '@/lib/core/operation';
import { orInvalid, validate } from '@/lib/core/validate';
import type { Row } from '@/lib/db/client';
import { currentRecord } from '@/lib/sources/current-records';
import { blocksByItself } from '@/lib/sources/judge-record';
import { parseRecordUri } from '@/lib/sources/words';
import { checkPacket, type Cited, memberOf } from './check-packet';
import { type NewPacket, newPacket, type PacketCheck } from './schema';

export interface Citation {
  packet: NewPacket;
  /** Null where the uri names no declared source. */
  target: { source: Row.Source; case: string; scope: string } | null;
}

/** Reads a packet, and refuses a steward of another domain than its source's. */
export async function readCitation({ db, actor }: Context, body: object): Promise<Citation> {
  const packet = orInvalid(validate(newPacket, body));
  const address = parseRecordUri(packet.source_uri);
  const source = address && (await db.source.findUnique({ where: { key: address.source } }));
  if (!address || !source) return { packet, target: null };

  if (actor.kind !== 'key' || !actor.domains.includes(source.domainKey)) {
    const message = `This key is not a steward of ${source.domainKey}. Use one that is.`;
    throw new HoldpointError('forbidden', message);
  }
  return { packet, target: { ...address, source } };
}

/** The checks, if they all pass. Otherwise it refuses, and names each one that failed. */
export async function requireChecks(
  ctx: Context,
  { packet, target }: Citation,
): Promise<PacketCheck[]> {
  const checks = checkPacket(packet, target && (await lookUp(ctx, target)), ctx.now);
  const failed = checks.filter(({ passed }) => !passed);
  if (failed.length === 0) return checks;

  const { message, details } = invalid(
    ...failed.map(({ name, detail }) => ({ pointer: `/${memberOf[name]}`, detail })),
  );
  throw new HoldpointError('invalid', message, { ...details, checks });
}

async function lookUp(ctx: Context, target: NonNullable<Citation['target']>): Promise<Cited> {
  const cited = { ...target, source: target.source.key };
  const found = await ctx.db.case.findUnique({ where: { key: target.case } });
  if (!found) return { ...cited, record: undefined, blocks: false };

  const address = { caseId: found.id, sourceKey: cited.source, scope: cited.scope };
  const record = (await currentRecord(ctx, address))?.facts;
  const unsigned = { ...address, status: 'open', code: 'receipt_required' } as const;
  const blocks =
    (record && blocksByItself(record)) || (await ctx.db.hold.count({ where: unsigned })) > 0;
  return { ...cited, record, blocks };
}

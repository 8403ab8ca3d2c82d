import type { Actor } from '@/lib/core/actor';
import { HoldpointError, notFound } from '@/lib/core/error';
import { type JsonObject, storedJson } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import type { Contract } from './judge-record';
import type { SourcePolicy } from './schema';

export type SourceTerms = Omit<SourcePolicy, 'credential'> & { hasCredential: boolean };

/** A connector finds only its own. */
export async function findSource({ db, actor }: Context, key: string): Promise<Row.Source> {
  if (ownSources(actor)?.includes(key) === false) {
    throw new HoldpointError(
      'forbidden',
      `This key is not a connector of ${key}. Use one that is.`,
    );
  }

  const row = await db.source.findUnique({ where: { key } });
  if (!row) throw notFound('source', key);
  return row;
}

export async function findContracts({ db }: Context, keys: string[]): Promise<Contract[]> {
  const where = { key: { in: keys } };
  return (await db.source.findMany({ where, orderBy: { key: 'asc' } })).map(toContract);
}

export function toSourceTerms(row: Row.Source): SourceTerms {
  const { domainKey: domain, description, kind, maxAgeSeconds, whenMissing, status } = row;
  const shape = row.shape === null ? null : storedJson<JsonObject>(row.shape);
  const { url, timeoutSeconds } = row;
  const fetching = { url, timeoutSeconds, hasCredential: row.sealedCredential !== null };
  return { domain, description, kind, shape, maxAgeSeconds, whenMissing, status, ...fetching };
}

export function toContract({
  key,
  domainKey,
  maxAgeSeconds,
  whenMissing,
  url,
}: Row.Source): Contract {
  return { key, domain: domainKey, maxAgeSeconds, whenMissing, fetched: url !== null };
}

export function ownSources(actor: Actor): string[] | undefined {
  return actor.kind === 'key' && actor.role === 'connector' ? actor.sources : undefined;
}

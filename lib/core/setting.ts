import type { Prisma } from '@/lib/db/client';
import type { Context } from './operation';

export async function readSetting({ db }: Context, key: string): Promise<unknown> {
  return (await db.setting.findUnique({ where: { key } }))?.value;
}

export async function writeSetting(
  { db, now }: Context,
  key: string,
  value: Prisma.InputJsonValue,
): Promise<void> {
  const data = { value, updatedAt: now };
  await db.setting.upsert({ where: { key }, create: { key, ...data }, update: data });
}

/** Until the transaction ends. A setting may have no row to lock yet. */
export async function lockSetting({ db }: Context, key: string): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(1, hashtext(${key}))`;
}

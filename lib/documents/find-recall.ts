import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import type { recall } from './schema';

/** It tells that the document was accepted, so keep it from whoever is blind to that. */
export async function findRecall(
  { db }: Context,
  documentId: string,
): Promise<z.input<typeof recall> | undefined> {
  const [found] = await db.$queryRaw<z.input<typeof recall>[]>`
    SELECT json_build_object('id', p.id, 'name', p.name) AS "by", r."recalledAt" AS "at", r.reason,
      t.segment
    FROM "Recall" r
    JOIN "Person" p ON p.id = r."recalledById"
    JOIN "Threshold" t ON t.id = r."alarmId"
    WHERE r."documentId" = ${documentId}`;
  return found;
}

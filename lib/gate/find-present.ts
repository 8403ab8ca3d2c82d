import type { Context } from '@/lib/core/operation';
import { PAUSE_SETTING } from './pause';

export type Present = Record<'pause' | 'failures' | 'operations' | 'conflicts' | 'holds', boolean>;

/** Most cases have none of these, and a round trip costs more than a look-up. */
export async function findPresent(
  { db }: Context,
  caseId: string,
  action: string,
): Promise<Present> {
  const [present] = await db.$queryRaw<[Present]>`
    SELECT EXISTS (SELECT FROM "Setting" WHERE key = ${PAUSE_SETTING}) AS pause,
      EXISTS (SELECT FROM "FetchFailure" WHERE "caseId" = ${caseId}) AS failures,
      EXISTS (SELECT FROM "Operation" WHERE "caseId" = ${caseId} AND action = ${action}) AS operations,
      EXISTS (SELECT FROM "Conflict" WHERE "caseId" = ${caseId} AND status = 'open') AS conflicts,
      EXISTS (SELECT FROM "Hold" WHERE "caseId" = ${caseId} AND status = 'open') AS holds`;
  return present;
}

import type { Transaction } from '@/lib/events/transact';

// One lock stands for all policy: domains, sources and actions. It is taken before the case's.
// It is a table lock because those queue fairly, so a stream of checks cannot starve an edit.

/** Keeps policy as it is until the commit. Any number of transactions can share this. */
export async function holdPolicySteady({ db }: Transaction): Promise<void> {
  await db.$executeRaw`LOCK TABLE "Action" IN ROW SHARE MODE`;
}

/** Waits for every decision in progress, and keeps new ones out until the commit. */
export async function lockPolicyForEdit({ db }: Transaction): Promise<void> {
  await db.$executeRaw`LOCK TABLE "Action" IN EXCLUSIVE MODE`;
}

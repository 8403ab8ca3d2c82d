import type { z } from 'zod';
import type { Prisma, Row } from '@/lib/db/client';
import { idAndName } from '@/lib/db/selections';
import type { activation, certificate } from './schema';

export type Attempt = Omit<Row.CertificationAttempt, 'trialIds'>;

export const withoutTrials = { trialIds: true } satisfies Prisma.CertificationAttemptOmit;

export const withOrigin = {
  activatedBy: idAndName,
  attempt: { omit: withoutTrials },
} satisfies Prisma.ThresholdInclude;

export type StoredThreshold = Prisma.ThresholdGetPayload<{ include: typeof withOrigin }>;

export function viewActivation(row: StoredThreshold): z.input<typeof activation> {
  const origin = row.attempt ? 'certified' : 'manual';
  return {
    ...row,
    standing: row.suspendedAt ? 'suspended' : origin,
    certificate: row.attempt && viewCertificate(row.attempt),
    values: Number(row.values),
    spared: Number(row.spared),
  };
}

/** Null for an attempt that has certified nothing. */
export function viewCertificate(attempt: Attempt): z.input<typeof certificate> | null {
  const { id, offered, basis, target, trials, passed, passedWrong, ranAt } = attempt;
  if (offered === null || ranAt === null) return null;
  return {
    attemptId: id,
    confidence: offered,
    basis,
    target,
    trials: passed,
    wrong: passedWrong,
    attempted: trials,
    certifiedAt: ranAt,
  };
}

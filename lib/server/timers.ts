import { setTimeout as sleep } from 'node:timers/promises';
import { systemActor } from '@/lib/core/actor';
import { log } from '@/lib/core/log';
import type { Context, Desk } from '@/lib/core/operation';
import { SECOND } from '@/lib/core/time';
import { queueDeliveries } from '@/lib/deliveries/queue-deliveries';
import { advanceCalibrations } from '@/lib/documents/calibration/refit';
import { advanceTypes } from '@/lib/documents/document-types/catch-up';
import { advanceCertification } from '@/lib/documents/thresholds/advance-certification';
import { advanceSamples } from '@/lib/documents/turns';
import { observeBacklog } from '@/lib/drift/observe-backlog';
import { expireApprovals } from '@/lib/escalations/approval-life';
import { climbOverdue } from '@/lib/escalations/queue/climb-overdue';
import { releaseAbandoned } from '@/lib/escalations/release-abandoned';
import { wakeSnoozed } from '@/lib/escalations/snooze-escalation';
import { holdSilentOperations } from '@/lib/gate/hold-silent-operations';
import { climbHolds } from '@/lib/holds/climb-holds';
import { sumReviewTally } from '@/lib/reviews/count-reviews';
import { withdrawLapsedSeconds } from '@/lib/reviews/double/withdraw-lapsed';
import { advanceSearch } from '@/lib/search/catch-up';
import { sendCouriers } from './couriers';

type Timer = (ctx: Context, upSince: Date) => Promise<unknown>;

/**
 * Each looks in the database for what has fallen due, and checks it again under its lock. So a
 * timer survives a restart, and fires once however many instances run.
 */
const timers: Timer[] = [
  wakeSnoozed,
  releaseAbandoned,
  climbOverdue,
  advanceSearch,
  advanceTypes,
  advanceSamples,
  advanceCertification,
  observeBacklog,
  advanceCalibrations,
  withdrawLapsedSeconds,
  sumReviewTally,
  climbHolds,
  holdSilentOperations,
  expireApprovals,
  queueDeliveries,
  sendCouriers,
];

/** Runs the timers every second, until the returned function is called. */
export function startTimers(desk: Desk): () => void {
  const upSince = new Date();
  const failuresRunning = new Map<Timer, number>();
  let isStopped = false;

  async function fire(timer: Timer): Promise<void> {
    try {
      await timer({ ...desk, actor: systemActor, now: new Date() }, upSince);
      failuresRunning.delete(timer);
    } catch (error) {
      const failures = (failuresRunning.get(timer) ?? 0) + 1;
      failuresRunning.set(timer, failures);
      // One lost connection heals by itself, and a long outage is reported once.
      if (failures === 2 && !isStopped)
        log.error({ error, timer: timer.name }, 'A timer is failing.');
    }
  }

  async function keepFiring(): Promise<void> {
    while (!isStopped) {
      for (const timer of timers) if (!isStopped) await fire(timer);
      await sleep(SECOND, undefined, { ref: false });
    }
  }

  void keepFiring();
  return () => {
    isStopped = true;
  };
}

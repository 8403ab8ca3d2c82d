import { systemActor } from '@/lib/core/actor';
import type { Desk } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { tellAccuracy } from './accuracy';
import { tellAgents } from './agents';
import { tellApprovals } from './approvals';
import { tellCases } from './cases';
import { tellEscalations } from './escalations';
import { tellEvidence } from './evidence';
import { tellExtraction } from './extraction';
import { tellMigration } from './migration';
import { seedDraws } from './seed-draws';
import { setStage, type Stage } from './stage';
import { tellTeams } from './teams';

const stories: ((stage: Stage) => Promise<void>)[] = [
  tellTeams,
  tellEscalations,
  tellApprovals,
  tellEvidence,
  tellCases,
  tellAccuracy,
  tellExtraction,
  tellMigration,
  tellAgents,
];

/**
 * Fills an empty demo desk with fictional work, through the product's own operations. A desk
 * that has people is left as it is, so that what a visitor did is still there the next time.
 */
export async function seedDemo(desk: Desk, onStart?: () => void): Promise<void> {
  if ((await desk.db.person.count()) > 0) return;
  onStart?.();

  // In one transaction, an interrupted start leaves nothing, and the log comes out in time order.
  await transact({ ...desk, actor: systemActor, now: new Date() }, async (tx) => {
    await seedDraws(tx, 'Known to all, because this desk is a demo.');
    const stage = await setStage(tx);
    for (const tell of stories) await tell(stage);
  });
}

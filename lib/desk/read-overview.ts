import { operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { countAlarms } from '@/lib/drift/alarm-view';
import { countWaitingOffers } from '@/lib/documents/thresholds/offers';
import { countEscalations } from '@/lib/escalations/count-escalations';
import { countConflicts } from '@/lib/evidence/list-conflicts';
import { findPauseOfAll } from '@/lib/gate/pause';
import { countHolds } from '@/lib/holds/list-holds';
import { countOwnNotices } from '@/lib/notices/list-notices';
import { countOwnToSign } from '@/lib/records/list-records';
import { countReviews } from '@/lib/reviews/count-reviews';
import { countAilingSources } from '@/lib/sources/source-view';

export const readOverview = operation('desk.browse', async (ctx) => ({
  escalations: can(ctx.actor, 'escalations.read') ? await countEscalations(ctx) : null,
  holds: can(ctx.actor, 'holds.read') ? await countHolds(ctx) : null,
  pause: can(ctx.actor, 'holds.read') ? await findPauseOfAll(ctx) : null,
  notices: can(ctx.actor, 'notices.read') ? { mine: await countOwnNotices(ctx) } : null,
  signatures: can(ctx.actor, 'receipts.sign') ? { mine: await countOwnToSign(ctx) } : null,
  sources: can(ctx.actor, 'sources.read') ? await countAilingSources(ctx) : null,
  conflicts: can(ctx.actor, 'conflicts.read') ? await countConflicts(ctx) : null,
  reviews: can(ctx.actor, 'documents.read') ? await countReviews(ctx) : null,
  alarms: can(ctx.actor, 'alarms.read') ? await countAlarms(ctx) : null,
  offers: can(ctx.actor, 'thresholds.set') ? await countWaitingOffers(ctx) : null,
}));

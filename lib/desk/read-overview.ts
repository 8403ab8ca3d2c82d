import { operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { countEscalations } from '@/lib/escalations/count-escalations';
import { countHolds } from '@/lib/holds/list-holds';
import { countReviews } from '@/lib/reviews/queues';

export const readOverview = operation('desk.browse', async (ctx) => ({
  escalations: can(ctx.actor, 'escalations.read') ? await countEscalations(ctx) : null,
  holds: can(ctx.actor, 'holds.read') ? await countHolds(ctx) : null,
  reviews: can(ctx.actor, 'documents.read') ? await countReviews(ctx) : null,
}));

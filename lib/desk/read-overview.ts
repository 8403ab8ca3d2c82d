import { operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { countEscalations } from '@/lib/escalations/count-escalations';

export const readOverview = operation('desk.browse', async (ctx) => ({
  escalations: can(ctx.actor, 'escalations.read') ? await countEscalations(ctx) : null,
}));

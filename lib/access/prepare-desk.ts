import { deskKey } from '@/lib/core/desk-key';
import { operation } from '@/lib/core/operation';

/** Binds a new database to its secret, and refuses another secret before any work is done. */
export const prepareDesk = operation('access.manage', async (ctx): Promise<void> => {
  await deskKey(ctx, 'sampling');
});

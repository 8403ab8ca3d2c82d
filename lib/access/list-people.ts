import { operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import { toPersonView } from './person';

export const listPeople = operation('access.read', async ({ db }, query: PageQuery) => {
  const { toPage, ...window } = keyset('createdAt', 'asc', query);
  const page = toPage(await db.person.findMany(window));
  return { ...page, items: page.items.map(toPersonView) };
});

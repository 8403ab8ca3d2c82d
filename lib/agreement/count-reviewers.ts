import { personRoles } from '@/lib/core/actor';
import type { Context } from '@/lib/core/operation';
import { granteesOf } from '@/lib/core/permissions';

const reviewing = personRoles.filter((role) => granteesOf('reviews.work').includes(role));

/** How many people may review, other than those with these ids. */
export function countReviewers({ db }: Context, except: string[] = []): Promise<number> {
  return db.person.count({
    where: { disabledAt: null, roles: { hasSome: reviewing }, id: { notIn: except } },
  });
}

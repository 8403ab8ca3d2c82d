import { personRoles } from '@/lib/core/actor';
import type { Context } from '@/lib/core/operation';
import { granteesOf } from '@/lib/core/permissions';

/** How many people may review, or else settle, other than those with these ids. */
export function countReviewers(
  { db }: Context,
  except: string[] = [],
  permission: 'reviews.work' | 'reviews.settle' = 'reviews.work',
): Promise<number> {
  const roles = personRoles.filter((role) => granteesOf(permission).includes(role));
  return db.person.count({
    where: { disabledAt: null, roles: { hasSome: roles }, id: { notIn: except } },
  });
}

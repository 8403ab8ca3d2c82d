import { usePathname } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { customerName } from '@/components/case/customer-name';
import { announce } from '@/components/ui/toast';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { limits } from '@/lib/core/limits';

const query = {
  holder: 'me',
  status: 'claimed',
  unanswered: 'true',
  limit: limits.pageSize,
} as const;

/** Says on any page that a customer has written on work that this person holds. Mount it once. */
export function useCustomerAnnouncements(): void {
  const enabled = useCan('escalations.work');
  const unanswered = useApiQuery('GET /escalations', { query }, { enabled }).data?.items;
  const pathname = usePathname();
  const known = useRef<Map<string, string | null>>(null);

  useEffect(() => {
    if (!unanswered) return;
    const before = known.current;
    known.current = new Map(unanswered.map(({ id, customerWroteAt }) => [id, customerWroteAt]));
    if (!before) return;

    for (const { id, case: key, customer, customerWroteAt } of unanswered) {
      if (before.get(id) === customerWroteAt || pathname === `/escalations/${id}`) continue;
      announce(`${customerName(customer) ?? 'The customer'} wrote to you on ${key}.`, 'neutral');
    }
  }, [unanswered, pathname]);
}

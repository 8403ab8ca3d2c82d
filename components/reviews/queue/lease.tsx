import { Lock, LockOpen } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { State } from '@/components/ui/state';
import { useNow } from '@/components/ui/use-now';
import { useApiMutation } from '@/lib/client/use-api';
import { MINUTE } from '@/lib/core/time';
import { LEASE } from '@/lib/reviews/rules';
import type { Review } from '@/lib/reviews/schema';

const SIGNS_OF_WORK = ['keydown', 'pointerdown', 'wheel'];

/** Shows the lease and renews it while the person works, so that it lapses when they leave. */
export function Lease({ review: { id, leaseExpiresAt } }: { review: Review }): ReactNode {
  const now = useNow();
  const { mutate: renew } = useApiMutation('POST /reviews/{id}/renew');

  useEffect(() => {
    let renewedAt = Date.now();
    const onWork = (): void => {
      if (Date.now() - renewedAt < MINUTE) return;
      renewedAt = Date.now();
      renew({ params: { id } });
    };

    const mounted = new AbortController();
    const options = { signal: mounted.signal, capture: true, passive: true };
    for (const type of SIGNS_OF_WORK) window.addEventListener(type, onWork, options);
    return () => mounted.abort();
  }, [id, renew]);

  if (now === null || leaseExpiresAt === null) return null;

  const left = Math.min(LEASE, Date.parse(leaseExpiresAt) - now);
  return left > 0 ? (
    <State icon={Lock} className="font-normal text-ink-3 tabular-nums">
      <span>
        <span className="max-md:sr-only">Reserved for you for </span>
        {Math.ceil(left / MINUTE)} <span className="max-md:sr-only">more </span>min
      </span>
    </State>
  ) : (
    <State tone="warn" icon={LockOpen}>
      <span className="md:hidden">Lapsed</span>
      <span className="max-md:hidden">No longer reserved. Carry on to keep it</span>
    </State>
  );
}

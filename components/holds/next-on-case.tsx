'use client';

import { ArrowRight } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useCase } from '@/components/case/use-case';
import { Button } from '@/components/ui/button';
import { Foot } from '@/components/ui/page';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import type { Hold } from '@/lib/holds/schema';
import { holdTitle } from '@/lib/holds/words';
import { holdQueue } from './views';

/** Once a hold is closed: the person's next hold on its case, or else a record of it to sign. */
export function NextOnCase({ hold }: { hold: Hold }): ReactNode {
  const router = useRouter();
  const view = holdQueue.useView();
  const other = useCase(hold.case).data?.holds.find(
    ({ id, mine, declined }) => id !== hold.id && mine && !declined,
  );
  const record = useApiQuery(
    'GET /records',
    { query: { needs: 'signature', owner: 'me', case: hold.case } },
    { enabled: useCan('receipts.sign') },
  ).data?.items.find((each) => each.hold === null);

  const next = other
    ? { title: other.title, href: holdQueue.href(view === 'closed' ? 'open' : view, other.id) }
    : record && {
        title: holdTitle('receipt_required', record.scope ?? record.source),
        href: holdQueue.href('sign', record.id),
      };
  if (!next) return null;

  return (
    <Foot role="status" className="flex items-center justify-between gap-3 bg-surface py-2">
      <p className="min-w-0 wrap-anywhere">
        <span className="text-ink-2">Next on this case:</span> <b>{next.title}</b>
      </p>
      <Button icon={ArrowRight} shortcut="N" onClick={() => router.push(next.href)}>
        Open the next
      </Button>
    </Foot>
  );
}

'use client';

import Link from 'next/link';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { holdLooks } from '@/components/holds/results';
import { Badge } from '@/components/ui/badge';
import { PanelBox, PanelSection } from '@/components/ui/panel';
import { Voice } from '@/components/ui/voice';
import { useCan } from '@/lib/client/me';
import type { Hold } from '@/lib/holds/schema';
import { holdWords } from '@/lib/holds/words';

export function OpenHolds({ holds }: { holds: Hold[] }): ReactNode {
  const shownId = useParams<{ id?: string }>().id;
  const canOpen = useCan('holds.read');

  return (
    <PanelSection title="Open holds" aside={<Voice of="server" />}>
      {holds.length === 0 && <p className="meta">None on this case.</p>}
      {holds.map((hold) => (
        <PanelBox key={hold.id}>
          <div className="flex items-start justify-between gap-2 font-medium wrap-anywhere">
            {canOpen && hold.id !== shownId ? (
              <Link href={`/holds/${hold.id}`} className="link">
                {hold.title}
              </Link>
            ) : (
              hold.title
            )}
            <Badge {...holdLooks(hold)} />
          </div>
          <p className="meta mt-0.5 line-clamp-4 wrap-anywhere">
            {hold.id === shownId && 'This hold. '}
            {standingOf(hold)}
          </p>
        </PanelBox>
      ))}
    </PanelSection>
  );
}

function standingOf({ declined, kind, code, detail }: Hold): string {
  if (declined) return `Refused by ${declined.by}: “${declined.reason}”`;
  return kind === 'manual' ? detail : holdWords[code].waitsFor;
}

import { BadgeCheck } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { count, listSome } from '@/lib/core/words';
import type { WaitingOffers } from '@/lib/documents/thresholds/schema';
import { thresholdsHref } from './thresholds-href';

export function OffersNote({ waiting }: { waiting: WaitingOffers }): ReactNode {
  const [first, ...others] = waiting;
  if (!first) return null;

  const total = waiting.reduce((sum, { offers }) => sum + offers, 0);
  const types = [...new Set(waiting.map(({ documentType }) => documentType))];
  // The page of all types shows each one's newest extractor, which may not be the one with offers.
  const href = thresholdsHref(first.documentType, first.extractor);

  return (
    <Note
      tone="info"
      icon={BadgeCheck}
      className="w-full"
      action={
        <Link href={href} prefetch={false} className="link">
          {others.length > 0 ? `Start with ${first.documentType}` : 'Look at the offers'}
        </Link>
      }
    >
      {count(total, 'certified threshold')} of {listSome(types)} {total === 1 ? 'waits' : 'wait'} to
      be activated.
    </Note>
  );
}

'use client';

import { useRouter } from 'next/navigation';
import { createContext, type ReactNode, use, useState } from 'react';
import type { Receipt } from '@/lib/records/schema';
import type { ListedRecord } from '@/lib/records/tending-schema';
import { useRecordsToSign } from '../use-queue-items';
import { holdQueue } from '../views';
import { nextToSign } from './next-to-sign';

interface Sitting {
  waiting: ListedRecord[] | undefined;
  /** Oldest first. */
  signed: Receipt[];
  moveOn: (receipt: Receipt) => void;
}

const SittingContext = createContext<Sitting | null>(null);

/** It lasts while the person stays on "To sign", so a statement never carries to another day. */
export function SittingProvider({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const waiting = useRecordsToSign().data;
  const [signed, setSigned] = useState<Receipt[]>([]);

  function moveOn(receipt: Receipt): void {
    setSigned((earlier) => [...earlier, receipt]);
    router.push(holdQueue.href('sign', nextToSign(waiting ?? [], receipt)?.id));
  }

  return <SittingContext value={{ waiting, signed, moveOn }}>{children}</SittingContext>;
}

export function useSitting(): Sitting {
  const sitting = use(SittingContext);
  if (!sitting) throw new Error('useSitting needs a SittingProvider above it.');
  return sitting;
}

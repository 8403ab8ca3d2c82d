import { useState } from 'react';
import type { SourceRecord } from '@/lib/sources/record-schema';

export interface Reading {
  /** The version that the person has looked at. */
  seen: SourceRecord | null;
  markSeen: () => void;
}

/** Only the person moves this on, so that a version that arrives is never signed unseen. */
export function useReading(record: SourceRecord | null): Reading {
  const [seen, setSeen] = useState(record);
  return { seen, markSeen: () => setSeen(record) };
}

import type { RecordReading } from '../outputs';

export interface Place {
  source: string;
  scope: string | null;
}

/** All that a steward keeps of a record. Never its content, which is read anew each time. */
export interface Remembered extends Place {
  version: number;
  /** The version that it knew before. */
  supersedes: number | null;
  owner: string | null;
  /** When its packet expires, or else when the record goes stale. */
  expiresAt: string;
  /** The id of the packet that it has sent and not retracted. */
  packet: string | null;
}

export interface Finding extends Place {
  step: 'sent_packet' | 'packet_stands' | 'retracted' | 'none' | 'unknown';
  version: number | null;
  owner: string | null;
  detail: string;
}

/** Memory never decides whether a record blocks. It only says what has been done about it. */
export function stepFor(
  { usable, freshness, record, receipt }: RecordReading,
  known: Remembered | undefined,
  now: Date,
): Finding['step'] {
  if (!usable || freshness !== 'fresh' || !record) return 'unknown';
  if (record.state !== 'blocked' || receipt) return known?.packet ? 'retracted' : 'none';

  const stands =
    known?.packet && known.version === record.version && new Date(known.expiresAt) > now;
  return stands ? 'packet_stands' : 'sent_packet';
}

import type { SourceRecord } from '@/lib/sources/record-schema';

type Place = Pick<SourceRecord, 'source' | 'case' | 'scope'>;

/** The rest of the case comes first. What lies above in the list was passed over, so it is last. */
export function nextToSign<Item extends Place>(waiting: Item[], after: Place): Item | undefined {
  const index = waiting.findIndex(
    (each) =>
      each.source === after.source && each.case === after.case && each.scope === after.scope,
  );
  const rest = [...waiting.slice(index + 1), ...waiting.slice(0, Math.max(index, 0))];
  return rest.find((each) => each.case === after.case) ?? rest[0];
}

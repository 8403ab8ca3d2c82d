import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { RecordState } from '@/lib/sources/record-schema';

export function StateBadge({ state }: { state: RecordState }): ReactNode {
  return state === 'blocked' ? (
    <Badge tone="danger">Blocked</Badge>
  ) : (
    <Badge tone="ok">Clear</Badge>
  );
}

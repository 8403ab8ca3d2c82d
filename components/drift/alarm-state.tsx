import { Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { AlarmInList } from '@/lib/drift/schema';

export function AlarmState({ status }: Pick<AlarmInList, 'status'>): ReactNode {
  return status === 'open' ? (
    <Badge tone="danger" icon={TriangleAlert}>
      Open
    </Badge>
  ) : (
    <Badge icon={Check}>Closed</Badge>
  );
}

import { Check, Clock, Minus, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { StateProps } from '@/components/ui/state';
import type { Source, SourceCondition } from '@/lib/sources/schema';

export function ConditionBadge({ source }: { source: Source }): ReactNode {
  const looks: Record<SourceCondition, StateProps> = {
    failing: { tone: 'danger', icon: Unplug, children: 'Failing' },
    stale: { tone: 'warn', icon: Clock, children: `${source.stale} stale` },
    soon_stale: { tone: 'warn', icon: Clock, children: `${source.soonStale} soon stale` },
    fresh: { tone: 'ok', icon: Check, children: 'Fresh' },
    unused: { icon: Minus, children: source.lastVerifiedAt ? 'Not in use' : 'None yet' },
  };
  return <Badge {...looks[source.condition]} />;
}

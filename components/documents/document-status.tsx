import { Ban, Check, CircleDot, FlaskConical, type LucideIcon, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { Tone } from '@/components/ui/tone';
import type { Status } from '@/lib/results/schema';

export const statusLooks: Record<Status, { word: string; tone: Tone; icon: LucideIcon }> = {
  in_review: { word: 'In review', tone: 'info', icon: CircleDot },
  reviewed: { word: 'Reviewed', tone: 'ok', icon: Check },
  accepted: { word: 'Accepted', tone: 'neutral', icon: Zap },
  rejected: { word: 'Rejected', tone: 'danger', icon: Ban },
  validation: { word: 'Validation', tone: 'neutral', icon: FlaskConical },
};

export function DocumentStatus({ status }: { status: Status }): ReactNode {
  const { word, tone, icon } = statusLooks[status];
  return (
    <Badge tone={tone} icon={icon}>
      {word}
    </Badge>
  );
}

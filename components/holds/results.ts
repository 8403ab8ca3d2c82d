import { Check, CircleHelp, type LucideIcon, X } from 'lucide-react';
import type { Tone } from '@/components/ui/tone';
import type { GateResult } from '@/lib/gate/schema';

/** To spread on a State or a Badge. */
export const resultLooks: Record<GateResult, { children: string; tone: Tone; icon: LucideIcon }> = {
  allow: { children: 'Allow', tone: 'ok', icon: Check },
  deny: { children: 'Deny', tone: 'danger', icon: X },
  unknown: { children: 'Unknown', tone: 'warn', icon: CircleHelp },
};

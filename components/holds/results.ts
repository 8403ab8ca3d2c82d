import { Check, CircleHelp, type LucideIcon, Minus, X } from 'lucide-react';
import type { Tone } from '@/components/ui/tone';
import type { GateResult } from '@/lib/gate/schema';
import type { Hold } from '@/lib/holds/schema';

interface Looks {
  children: string;
  tone: Tone;
  icon: LucideIcon;
}

/** To spread on a State or a Badge. */
export const resultLooks: Record<GateResult, Looks> = {
  allow: { children: 'Allow', tone: 'ok', icon: Check },
  deny: { children: 'Deny', tone: 'danger', icon: X },
  unknown: { children: 'Unknown', tone: 'warn', icon: CircleHelp },
};

/** A blocked record opens a hold even where no action requires its source. */
export function blocksNothing({ source, actions }: Hold): boolean {
  return source !== null && actions.length === 0;
}

export function holdLooks(hold: Hold): Looks {
  return blocksNothing(hold)
    ? { children: 'Blocks no action', tone: 'neutral', icon: Minus }
    : resultLooks[hold.decision];
}

/** Others in its domain can answer it too, but it names one person. The admins share theirs. */
export function isWith({ mine, owner, domain }: Hold, email: string | null): boolean {
  return mine && (owner === email || domain === null);
}

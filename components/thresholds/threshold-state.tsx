import { BadgeCheck, Eye, type LucideIcon, Pencil, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '@/components/ui/state';
import type { Tone } from '@/components/ui/tone';
import type { Threshold } from '@/lib/documents/document-types/schema';
import type { Basis, Standing } from '@/lib/documents/thresholds/schema';

const looks: Record<Standing, { tone: Tone; icon: LucideIcon; words: string }> = {
  none: { tone: 'neutral', icon: Eye, words: 'None: always reviewed' },
  manual: { tone: 'warn', icon: Pencil, words: 'Uncertified manual' },
  certified: { tone: 'ok', icon: BadgeCheck, words: 'Certified' },
  suspended: { tone: 'danger', icon: TriangleAlert, words: 'Suspended by drift' },
};

/** In a type's list of thresholds, a manual one goes by "uncertified". */
export function standingOf({ standing }: Threshold): Standing {
  return standing === 'uncertified' ? 'manual' : standing;
}

interface Props {
  standing: Standing;
  /** Of its certificate. */
  basis?: Basis | null;
  /** In place of the standing's own words. */
  children?: ReactNode;
}

export function ThresholdState({ standing, basis, children }: Props): ReactNode {
  const { words, ...look } = looks[standing];
  const isFromValidation = standing === 'certified' && basis === 'validation';
  return (
    <State {...look}>
      {children ?? (isFromValidation ? 'Certified on validation data' : words)}
    </State>
  );
}

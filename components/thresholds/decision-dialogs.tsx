'use client';

import type { ReactNode } from 'react';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import type {
  Activation,
  SegmentThreshold,
  TypeThresholds,
} from '@/lib/documents/thresholds/schema';
import { ActivateDialog } from './activate-dialog';
import { HistoryDialog } from './history-dialog';
import { isInForce } from './progress';
import { RemoveDialog, RestoreDialog } from './reversal-dialogs';
import { TargetDialog } from './target-dialog';
import { ThresholdsDialog } from './thresholds-dialog';

/** Each holds what was on screen when it was opened, so that a live update cannot change it. */
export type Decision =
  | { kind: 'target' | 'manual' }
  | { kind: 'activate'; segments: SegmentThreshold[] }
  | { kind: 'history'; segment: string }
  | { kind: 'remove'; segment: string; threshold: Activation }
  | { kind: 'restore'; segment: string; threshold: Activation; current: Activation | null };

interface Props {
  type: TypeThresholds;
  decision: Decision;
  onChange: (decision: Decision | null) => void;
}

export function DecisionDialogs({ type, decision, onChange }: Props): ReactNode {
  const onClose = (): void => onChange(null);

  switch (decision.kind) {
    case 'target':
      return <TargetDialog type={type} onClose={onClose} />;
    case 'activate':
      return <ActivateDialog type={type} segments={decision.segments} onClose={onClose} />;
    case 'remove':
      return <RemoveDialog {...decision} onClose={onClose} />;
    case 'restore':
      return <RestoreDialog {...decision} onClose={onClose} />;
    case 'history': {
      const { segment } = decision;
      return (
        <HistoryDialog
          type={type}
          segment={segment}
          onRestore={(threshold, current) =>
            onChange({ kind: 'restore', segment, threshold, current })
          }
          onClose={onClose}
        />
      );
    }
    case 'manual': {
      const inForce = type.segments
        .filter(isInForce)
        .flatMap(({ segment, threshold }) => (threshold ? [[segment, threshold] as const] : []));
      return (
        <ThresholdsDialog
          name={type.documentType}
          extractor={type.extractor ?? UNNAMED_EXTRACTOR}
          segments={type.segments.map(({ segment }) => segment)}
          thresholds={new Map(inForce)}
          onClose={onClose}
        />
      );
    }
  }
}

'use client';

import { Ellipsis, Eye, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { printShare } from '@/components/accuracy/print-rate';
import { DriftMeter } from '@/components/drift/drift-meter';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { Td, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { WrappingName } from '@/components/ui/wrapping-name';
import { useCan } from '@/lib/client/me';
import { count } from '@/lib/core/words';
import type { Activation, SegmentThreshold } from '@/lib/documents/thresholds/schema';
import type { Decision } from './decision-dialogs';
import { ThresholdState } from './threshold-state';
import { TrialMeter } from './trial-meter';
import {
  basisNames,
  describeCertificate,
  describeLack,
  describeNeed,
  describeTrials,
  printConfidence,
} from './wording';

interface Props {
  segment: SegmentThreshold;
  onDecide: (decision: Decision) => void;
}

export function SegmentRow({ segment, onDecide }: Props): ReactNode {
  const { segment: name, standing, threshold } = segment;
  const canDecide = useCan('thresholds.set');

  return (
    <Tr className="h-12 *:align-middle">
      <th scope="row" className="px-3 text-left font-normal wrap-anywhere">
        <code>
          <WrappingName name={name} />
        </code>
      </th>
      <Td>
        <div className="flex justify-between gap-2">
          <ThresholdState standing={standing} basis={threshold?.certificate?.basis} />
          {threshold && standing !== 'suspended' && (
            <span className="font-medium tabular-nums">
              {printConfidence(threshold.confidence)}
            </span>
          )}
        </div>
        {threshold && <Since threshold={threshold} />}
      </Td>
      <Td className="text-xs">
        <Evidence segment={segment} />
      </Td>
      <Td className="text-xs">
        <Next segment={segment} onDecide={onDecide} />
      </Td>
      <Td className="text-xs">{threshold && <Saved threshold={threshold} />}</Td>
      <Td className="text-xs">{threshold && <DriftMeter thresholdId={threshold.id} />}</Td>
      <Td className="px-1.5 text-right">
        <Menu
          align="end"
          trigger={<Button variant="quiet" icon={Ellipsis} aria-label={`More on ${name}`} />}
        >
          <MenuItem icon={History} onSelect={() => onDecide({ kind: 'history', segment: name })}>
            History
          </MenuItem>
          {canDecide && threshold && (
            <MenuItem
              icon={Eye}
              onSelect={() => onDecide({ kind: 'remove', segment: name, threshold })}
            >
              Take the threshold away
            </MenuItem>
          )}
        </Menu>
      </Td>
    </Tr>
  );
}

function Since({ threshold }: { threshold: Activation }): ReactNode {
  const { activatedBy, activatedAt, suspendedAt } = threshold;
  return (
    <p className="meta truncate">
      {suspendedAt ? (
        <>
          Since <Time value={suspendedAt} format="date" />
        </>
      ) : (
        <>
          {activatedBy.name}, <Time value={activatedAt} format="date" />
        </>
      )}
    </p>
  );
}

/** For what is in force, else for the offer, else what the last attempt found. */
function Evidence({ segment }: Pick<Props, 'segment'>): ReactNode {
  const { standing, threshold, offer, lastAttempt } = segment;
  const certificate = standing === 'certified' ? threshold?.certificate : offer;
  if (certificate) {
    return (
      <>
        <p>
          {describeTrials(certificate)}, <Time value={certificate.certifiedAt} format="date" />
        </p>
        <p className="meta">{describeCertificate(certificate)}</p>
      </>
    );
  }
  if (!lastAttempt) {
    const why = standing === 'suspended' ? 'The alarm discarded earlier trials' : 'No attempt yet';
    return <p className="meta">{why}</p>;
  }
  return (
    <>
      <p>
        {describeTrials(lastAttempt)}, <Time value={lastAttempt.ranAt} format="date" />
      </p>
      <p className="meta">No threshold passed on {basisNames[lastAttempt.basis]}</p>
    </>
  );
}

function Next({ segment, onDecide }: Props): ReactNode {
  const { segment: name, offer, standing, awaitedLabels } = segment;
  const canDecide = useCan('thresholds.set');

  if (offer) {
    return (
      <div className="flex items-center gap-3">
        <span className="font-medium text-info">Offer: {printConfidence(offer.confidence)}</span>
        {canDecide && (
          <Button
            aria-label={`Activate the offer for ${name}`}
            onClick={() => onDecide({ kind: 'activate', segments: [segment] })}
          >
            Activate
          </Button>
        )}
      </div>
    );
  }
  if (awaitedLabels > 0 || standing !== 'certified') {
    return (
      <>
        <p>{describeNeed(segment)}</p>
        {awaitedLabels === 0 && <TrialMeter segment={segment} />}
      </>
    );
  }
  return <p className="meta">After {describeLack(segment)}</p>;
}

function Saved({
  threshold: { values, spared, suspendedAt },
}: {
  threshold: Activation;
}): ReactNode {
  if (suspendedAt) return <p className="meta">None since the alarm</p>;
  if (values === 0) return <p className="meta">No values yet</p>;
  return (
    <>
      <p>
        <b>{printShare(spared / values)}</b> need no look
      </p>
      <p className="meta">
        {spared.toLocaleString('en-US')} of {count(values, 'value')}
      </p>
    </>
  );
}

'use client';

import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { Time } from '@/components/ui/time';
import { useCan } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import type { Activation, PastActivation, TypeThresholds } from '@/lib/documents/thresholds/schema';
import { ThresholdState } from './threshold-state';
import { describeCertificate, describeTrials, printConfidence } from './wording';

interface Props {
  type: TypeThresholds;
  segment: string;
  onRestore: (threshold: Activation, current: Activation | null) => void;
  onClose: () => void;
}

export function HistoryDialog({ type, segment, onRestore, onClose }: Props): ReactNode {
  const history = useApiList('GET /document-types/{name}/thresholds/history', {
    params: { name: type.documentType },
    query: { extractor: type.extractor ?? UNNAMED_EXTRACTOR, segment },
  });
  const current = history.data?.find(({ endedAt }) => endedAt === null) ?? null;

  return (
    <Dialog
      title={`History of ${type.documentType} / ${segment}`}
      className="max-w-140"
      onClose={onClose}
    >
      <QueryState query={history}>
        {(items) =>
          items.length === 0 ? (
            <p className="text-ink-2">This field has never had a threshold.</p>
          ) : (
            <ol className="divide-y">
              {items.map((item) => (
                <Entry key={item.id} item={item} onRestore={() => onRestore(item, current)} />
              ))}
            </ol>
          )
        }
      </QueryState>
      <LoadMore paging={history} />
    </Dialog>
  );
}

function Entry({ item, onRestore }: { item: PastActivation; onRestore: () => void }): ReactNode {
  const { standing, certificate, endedAt, suspendedAt, removedBy } = item;
  const canDecide = useCan('thresholds.set');
  const confidence = printConfidence(item.confidence);

  return (
    <li className="flex items-start gap-3 py-2.5">
      <div className="min-w-0 flex-1 text-xs wrap-anywhere text-ink-2">
        <p className="flex flex-wrap items-center gap-x-2">
          <b className="text-sm text-ink tabular-nums">{confidence}</b>
          <ThresholdState standing={standing} basis={certificate?.basis} />
          {!endedAt && !suspendedAt && <Badge tone="info">In force</Badge>}
        </p>
        {certificate && (
          <p>
            {describeTrials(certificate)}, {describeCertificate(certificate)}
          </p>
        )}
        <Act
          what={`${certificate ? 'Activated' : 'Set'} by ${item.activatedBy.name}`}
          at={item.activatedAt}
          reason={item.reason}
        />
        {suspendedAt && <Act what="Suspended by a drift alarm" at={suspendedAt} />}
        {endedAt && (
          <Act
            what={removedBy ? `Taken away by ${removedBy.name}` : 'Replaced'}
            at={endedAt}
            reason={item.removalReason}
          />
        )}
      </div>
      {canDecide && endedAt && (
        <Button
          icon={Undo2}
          aria-label={`Go back to ${confidence}`}
          disabledReason={item.isDiscarded && 'A drift alarm has discarded its certificate.'}
          onClick={onRestore}
        >
          Go back
        </Button>
      )}
    </li>
  );
}

function Act({
  what,
  at,
  reason,
}: {
  what: string;
  at: string;
  reason?: string | null;
}): ReactNode {
  return (
    <p>
      {what}, <Time value={at} format="dateTime" />
      {reason && <span className="text-ink">: {reason}</span>}
    </p>
  );
}

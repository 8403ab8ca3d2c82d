'use client';

import { BadgeCheck, Eye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Note } from '@/components/ui/note';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { count, percentage } from '@/lib/core/words';
import type { SegmentThreshold, TypeThresholds } from '@/lib/documents/thresholds/schema';
import { DELTA } from '@/lib/stats/certification';
import { blockersOf, isInForce } from './progress';
import { ReasonField } from './reason-field';
import { basisNames, describeBlockers, describeTrials, printConfidence } from './wording';

interface Props {
  type: TypeThresholds;
  segments: SegmentThreshold[];
  onClose: () => void;
}

export function ActivateDialog({ type, segments, onClose }: Props): ReactNode {
  const chosen = segments.flatMap(({ offer, ...rest }) => (offer ? { ...rest, offer } : []));
  const [reason, setReason] = useState('');
  const activate = useApiMutation('POST /document-types/{name}/thresholds/activate', {
    onSuccess() {
      announce(`Activated ${count(chosen.length, 'threshold')}`);
      onClose();
    },
  });

  const offers = chosen.map(({ offer, threshold }) => ({
    attemptId: offer.attemptId,
    replaces: threshold?.id ?? null,
  }));
  const names = new Set(chosen.map(({ segment }) => segment));
  const blockers = blockersOf(type).filter((segment) => !names.has(segment));
  const target = percentage(chosen[0]?.offer.target ?? type.target);

  return (
    <Dialog
      title={`Activate ${count(chosen.length, 'threshold')} for ${type.documentType}`}
      description="From the next document on, a value that reaches its threshold needs no look. You can take this back at any time."
      className="max-w-150"
      chordOnly
      onClose={onClose}
      error={activate.error}
      pinned={
        <Note tone={blockers.length > 0 ? 'neutral' : 'info'} icon={Eye}>
          {blockers.length > 0
            ? describeBlockers(blockers)
            : 'Every field will then have a threshold, so documents will skip review.'}
        </Note>
      }
      submit={{
        label: 'Activate',
        icon: BadgeCheck,
        pending: activate.isPending,
        onSubmit: () =>
          activate.mutate({ params: { name: type.documentType }, body: { offers, reason } }),
      }}
    >
      <ul aria-label="Offers" className="divide-y rounded-md border">
        {chosen.map((each) => (
          <li key={each.segment} className="flex flex-wrap items-baseline gap-x-3 px-2.5 py-1">
            <code className="mr-auto min-w-0 wrap-anywhere">{each.segment}</code>
            <span className="meta">
              {describeTrials(each.offer)} on {basisNames[each.offer.basis]}
            </span>
            <span className="tabular-nums">
              {each.threshold && isInForce(each) && (
                <span className="text-ink-3">{printConfidence(each.threshold.confidence)} to </span>
              )}
              <b>{printConfidence(each.offer.confidence)}</b>
            </span>
          </li>
        ))}
      </ul>
      <Guarantee
        target={target}
        isFromValidation={chosen.some(({ offer }) => offer.basis === 'validation')}
      />
      <ReasonField value={reason} onChange={setReason} />
    </Dialog>
  );
}

function Guarantee(props: { target: string; isFromValidation: boolean }): ReactNode {
  const { target, isFromValidation } = props;
  return (
    <div className="flex flex-col gap-1">
      <h3>What is guaranteed</h3>
      <p className="text-ink-2">
        Of the documents that pass a field’s threshold,{' '}
        <b className="text-ink">at most {target} are wrong in that field</b>. Each attempt has at
        most a {percentage(DELTA)} chance of certifying a threshold for which this is untrue.
      </p>
      <h3 className="mt-1.5">What is not</h3>
      <ul className="list-disc pl-4 text-ink-2">
        {isFromValidation && (
          <li className="text-warn">The validation set may not resemble your real documents.</li>
        )}
        <li>
          It holds while documents stay like the trials. Drift is found only after errors escape.
        </li>
        <li>Each field stands alone: more than {target} of documents can be wrong somewhere.</li>
        <li>A field that the extractor leaves out altogether is not covered.</li>
      </ul>
    </div>
  );
}

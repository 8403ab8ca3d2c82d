import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card, CardFooter } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/checkbox';
import { Meter } from '@/components/ui/meter';
import { Note } from '@/components/ui/note';
import { Properties, Property } from '@/components/ui/properties';
import { Time } from '@/components/ui/time';
import { useCan } from '@/lib/client/me';
import { count } from '@/lib/core/words';
import type { Alarm, Since } from '@/lib/drift/schema';
import { RecallForm, type RecallFormProps } from './recall-form';

interface RecallCardProps extends RecallFormProps {
  onSince: (since: Since) => void;
}

export function RecallCard({ onSince, ...form }: RecallCardProps): ReactNode {
  const { alarm, since } = form;
  const { run, closing } = alarm;
  const isLead = useCan('alarms.handle');

  const period = (value: Since, label: string, from: string): ReactNode => (
    <Checkbox
      type="radio"
      name="since"
      label={label}
      hint={<Time value={from} format="dateTime" />}
      checked={since === value}
      onChange={() => onSince(value)}
    />
  );

  return (
    <Card decision={!closing} aria-label="Recall" className="flex flex-col">
      <Properties className="border-b">
        <Property label="Accepted samples that were wrong">
          <b className="text-danger">{run.wrong.toLocaleString('en')}</b> of the last{' '}
          {run.observations.toLocaleString('en')}
        </Property>
        <Property label="Target">At most {Math.round(alarm.target * 100)}% wrong</Property>
        <Property label="Threshold">{alarm.confidence}</Property>
        <Property label="Extractor">{alarm.extractor ?? 'Unnamed'}</Property>
      </Properties>
      <div className="flex flex-1 flex-col gap-3 px-4 py-3">
        {closing && (
          <Note icon={Check}>
            <b>{closing.by.name} closed it</b> <Time value={closing.at} />: {closing.reason}
          </Note>
        )}
        {alarm.recalled > 0 && <Progress alarm={alarm} />}
        <div role="radiogroup" aria-label="Period" className="flex flex-wrap gap-x-8 gap-y-2">
          {period('change', 'Since the likely change', alarm.likelyChangeAt)}
          {period('activation', 'Since activation', alarm.activatedAt)}
        </div>
      </div>
      {isLead ? (
        <RecallForm {...form} />
      ) : (
        <CardFooter className="meta">
          A QA lead can recall documents and close the alarm.
        </CardFooter>
      )}
    </Card>
  );
}

function Progress({ alarm: { recalled, inReview } }: { alarm: Alarm }): ReactNode {
  const reviewed = recalled - inReview;
  return (
    <p className="flex items-center gap-3 tabular-nums">
      <span>
        <b className="font-medium">{reviewed.toLocaleString('en')}</b> of{' '}
        {count(recalled, 'recalled document')} reviewed
      </span>
      <Meter value={reviewed / recalled} label="Recalled documents reviewed" className="flex-1" />
    </p>
  );
}

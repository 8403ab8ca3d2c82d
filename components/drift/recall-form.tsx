import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { CardFooter } from '@/components/ui/card';
import { ErrorNote } from '@/components/ui/error-note';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import { type Alarm, REASON_LENGTH, type Since } from '@/lib/drift/schema';
import { useRecall } from './use-recall';

export interface RecallFormProps {
  alarm: Alarm;
  since: Since;
  /** The alarm's count is still that of the other period. */
  isCounting: boolean;
  chosen: string[];
  onRecalled: () => void;
}

export function RecallForm(props: RecallFormProps): ReactNode {
  const { alarm, since, isCounting, chosen, onRecalled } = props;
  const { id, status, unchecked } = alarm;
  const [reason, setReason, discard] = useDraft(`alarm:${id}`, '');
  const recall = useRecall(id);
  const close = useApiMutation('POST /drift/alarms/{id}/close', { onSuccess: discard });

  const isRecalling = recall.progress !== null;
  // Whether its samples are still accepted is hidden, so they count until there has been a recall.
  const mayHaveMore = unchecked.documents > 0 || (unchecked.samples > 0 && alarm.recalled === 0);
  if (status === 'closed' && !mayHaveMore && !isRecalling) return null;

  const needsReason = !reason.trim() && 'Write a reason first.';
  const documents = chosen.length > 0 ? chosen : undefined;

  async function start(): Promise<void> {
    const { recalled, notListed } = await recall.run({ reason, since, documents });
    onRecalled();
    if (!documents) discard();
    announce(describeRecall(recalled, notListed.length));
  }

  return (
    <>
      <div className="flex flex-col gap-2 px-4 pb-3">
        <Field
          label="Reason"
          hint="A recalled document loses its final values until it is reviewed, and downstream is told why."
        >
          <Input
            value={reason}
            maxLength={REASON_LENGTH}
            onChange={(event) => setReason(event.target.value)}
          />
        </Field>
        <ErrorNote error={recall.error ?? close.error} />
      </div>
      <CardFooter>
        <Button
          variant={status === 'open' ? 'primary' : 'default'}
          icon={RotateCcw}
          shortcut="Mod+Enter"
          pending={isRecalling || isCounting}
          disabledReason={needsReason}
          // A refusal is shown from the recall's error.
          onClick={() => start().catch(() => {})}
        >
          {documents ? `Recall ${documents.length} chosen` : nameRecallOfAll(unchecked)}
        </Button>
        {status === 'open' && (
          <Button
            pending={close.isPending}
            disabledReason={isRecalling ? 'A recall is under way.' : needsReason}
            onClick={() => close.mutate({ params: { id }, body: { reason } })}
          >
            {alarm.recalled > 0 ? 'Close and leave the rest' : 'Close without recalling'}
          </Button>
        )}
        <span role="status" className="meta ml-auto">
          {recall.progress
            ? `${recall.progress.toLocaleString('en')} so far. Keep this page open.`
            : ''}
        </span>
      </CardFooter>
    </>
  );
}

function nameRecallOfAll({ documents, more }: Alarm['unchecked']): string {
  return documents > 1 && !more ? `Recall all ${documents.toLocaleString('en')}` : 'Recall all';
}

function describeRecall(recalled: number, overtaken: number): string {
  const done = recalled > 0 ? `Recalled ${count(recalled, 'document')}.` : 'The recall is done.';
  return overtaken > 0 ? `${done} ${overtaken} had been recalled or amended already.` : done;
}

'use client';

import type { ReactNode } from 'react';
import { BindShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { ErrorNote } from '@/components/ui/error-note';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { Note } from '@/components/ui/note';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { formatMoney } from '@/lib/core/money';
import { humanize } from '@/lib/core/words';
import type { Proposal } from '@/lib/escalations/proposal-schema';
import { stakesOf } from '@/lib/escalations/stakes';
import { ChangeList } from './change-list';
import { changesBetween } from './changes-between';
import { editParams, type Edits, noEdits } from './edit-params';
import { OvertakenNote } from './overtaken-note';
import { ParamFields } from './param-fields';
import { UnseenEdit } from './unseen-edit';
import type { Approval } from './use-approval';
import { useDecision } from './use-decision';

interface Props {
  proposal: Proposal;
  approval: Approval;
  onClose: () => void;
}

const untouched = { edits: noEdits, reason: '' };

export function EditDialog({ proposal, approval, onClose }: Props): ReactNode {
  const [draft, setDraft, clearDraft] = useDraft(`proposal-edit:${proposal.id}`, untouched);
  const { edits, reason } = draft;
  const { decide, pending, error } = useDecision(proposal, () => {
    clearDraft();
    onClose();
  });
  const { fields, params, errors } = editParams(proposal.params, edits);
  const changes = changesBetween(proposal.params, params);
  const { refusal, needsSecond } = approval.judge(params);
  const stakes = stakesOf(params);
  const start = fields.find(({ name }) => name === 'amount') ?? fields[0];
  const onEdit = (more: Partial<Edits>): void => setDraft({ reason, edits: { ...edits, ...more } });
  const unready = errors[0]?.detail ?? (changes.length === 0 ? 'Change a value first.' : null);
  const isJudged = !unready && !pending && !approval.refusal;
  const obstacle = approval.refusal ?? unready ?? refusal;

  function approve(): void {
    if (pending) return;
    if (obstacle) announce(obstacle, 'neutral');
    else decide({ decision: 'edit', params, reason });
  }

  const consequences = (
    <>
      {approval.refusal && !pending ? (
        <OvertakenNote refusal={approval.refusal} />
      ) : (
        <ErrorNote error={error} />
      )}
      <UnseenEdit approval={approval} />
      {isJudged && (refusal || needsSecond) && (
        <Note role="status" tone="warn">
          {refusal ?? 'A second supervisor must then approve these values.'}
        </Note>
      )}
      <ChangeList label="Your changes" changes={changes} />
    </>
  );

  return (
    <Dialog
      title={`Edit ${humanize(proposal.action).toLowerCase()}`}
      description="Once approved, the agent gets exactly these values."
      onClose={onClose}
      pinned={consequences}
      submit={{
        label: stakes ? `Approve ${formatMoney(stakes)}` : 'Approve as edited',
        onSubmit: approve,
        pending,
        disabledReason: !pending && obstacle,
      }}
      chordOnly
    >
      <BindShortcut keys="Mod+Shift+Enter" label="Approve as edited" onRun={approve} />
      <ParamFields fields={fields} editing={{ edits, errors, focusOn: start?.pointer, onEdit }} />
      <Field label="Reason" aside="Optional">
        <Textarea
          value={reason}
          onChange={({ target }) => setDraft({ edits, reason: target.value })}
        />
      </Field>
      {changes.length > 0 && (
        <Button variant="quiet" className="self-end" onClick={() => onEdit(noEdits)}>
          Undo all
        </Button>
      )}
    </Dialog>
  );
}

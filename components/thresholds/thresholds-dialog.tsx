'use client';

import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Note } from '@/components/ui/note';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import { listSome } from '@/lib/core/words';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import { ReasonField } from './reason-field';
import { ThresholdEvidence } from './threshold-evidence';
import { describeBlockers } from './wording';

interface Props {
  name: string;
  extractor: string;
  segments: string[];
  /** Those in force, by segment. */
  thresholds: Map<string, { confidence: number; standing: string }>;
  onClose: () => void;
}

interface Edit {
  segment: string;
  text: string;
  /** The threshold in force when this was typed. */
  seen: number | null;
}

const blank: { edits: Edit[]; reason: string } = { edits: [], reason: '' };
const NOT_A_CONFIDENCE = 'Give a confidence from 0 to 1, such as 0.95.';

export function ThresholdsDialog(props: Props): ReactNode {
  const { name, extractor, segments, thresholds, onClose } = props;
  const [draft, setDraft, discard] = useDraft(
    `thresholds:${JSON.stringify([name, extractor])}`,
    blank,
  );
  const [focused, setFocused] = useState(segments[0]);
  const save = useApiMutation('POST /document-types/{name}/thresholds', {
    onSuccess() {
      announce('The thresholds are in force');
      discard();
      onClose();
    },
  });

  const inForce = (segment: string): number | null => thresholds.get(segment)?.confidence ?? null;
  const typed = new Map(draft.edits.map(({ segment, text }) => [segment, text]));
  const textOf = (segment: string): string => typed.get(segment) ?? String(inForce(segment) ?? '');
  function write(text: string, into: string[]): void {
    const others = draft.edits.filter(({ segment }) => !into.includes(segment));
    const edits = into.map((segment) => ({ segment, text, seen: inForce(segment) }));
    setDraft({ ...draft, edits: [...others, ...edits] });
  }

  const changes = draft.edits
    .map(({ segment, text, seen }) => ({ segment, confidence: readConfidence(text), seen }))
    .filter(({ segment, confidence }) => confidence !== inForce(segment));
  const without = segments.filter((segment) => textOf(segment).trim() === '');
  const losing = changes
    .map(({ segment }) => segment)
    .filter((segment) => thresholds.get(segment)?.standing === 'certified');
  const isUnread = changes.some(({ confidence }) => Number.isNaN(confidence));

  return (
    <Dialog
      title={`Set thresholds for ${name}${extractor === UNNAMED_EXTRACTOR ? '' : `, read by ${extractor}`}`}
      description="A value passes when its confidence is at least its threshold. They hold from the next document on, and emptying one takes it away."
      className="max-w-140 lg:max-w-240"
      chordOnly
      onClose={onClose}
      error={save.error}
      pinned={
        <Note tone="warn" icon={TriangleAlert}>
          <b>Uncertified.</b> Nothing guarantees how often an accepted value is wrong. Accuracy
          shows the escape rate as samples are reviewed, and at once for a validation set.{' '}
          {losing.length > 0 && `This ends the certified threshold of ${listSome(losing)}. `}
          {without.length > 0 && without.length < segments.length && describeBlockers(without)}
        </Note>
      }
      submit={{
        label: 'Put in force',
        pending: save.isPending,
        disabledReason: isUnread
          ? NOT_A_CONFIDENCE
          : changes.length === 0 && 'Nothing has changed.',
        onSubmit: () =>
          save.mutate({ params: { name }, body: { extractor, changes, reason: draft.reason } }),
      }}
    >
      <div className="grid items-start gap-4 *:min-w-0 lg:grid-cols-[3fr_2fr]">
        <div className="flex flex-col gap-3">
          <div className="grid gap-3 md:grid-cols-3">
            {segments.map((segment) => (
              <Field
                key={segment}
                label={<code className="wrap-anywhere">{segment}</code>}
                error={Number.isNaN(readConfidence(textOf(segment))) ? NOT_A_CONFIDENCE : null}
                hint={
                  changes.some((each) => each.segment === segment)
                    ? `Now ${inForce(segment) ?? 'none'}`
                    : thresholds.get(segment)?.standing === 'certified' && 'Certified'
                }
              >
                <Input
                  inputMode="decimal"
                  autoComplete="off"
                  placeholder="None"
                  value={textOf(segment)}
                  onFocus={() => setFocused(segment)}
                  onChange={({ target }) => write(target.value, [segment])}
                />
              </Field>
            ))}
          </div>
          <div className="flex flex-wrap gap-2">
            <Button onClick={() => write(textOf(segments[0] ?? ''), segments)}>
              Copy the first to all
            </Button>
            <Button onClick={() => write('', segments)}>Empty all</Button>
            {draft.edits.length > 0 && (
              <Button variant="quiet" onClick={discard}>
                Start again
              </Button>
            )}
          </div>
          <ReasonField value={draft.reason} onChange={(reason) => setDraft({ ...draft, reason })} />
        </div>
        {focused && (
          <ThresholdEvidence documentType={name} extractor={extractor} segment={focused} />
        )}
      </div>
    </Dialog>
  );
}

/** Null for none, and NaN for what is no confidence. */
function readConfidence(text: string): number | null {
  if (text.trim() === '') return null;
  const confidence = Number(text.replace(',', '.'));
  return confidence >= 0 && confidence <= 1 ? confidence : NaN;
}

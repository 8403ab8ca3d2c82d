'use client';

import { Lock } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { BindShortcut, useShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { Card, CardFooter } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/checkbox';
import { ErrorNote } from '@/components/ui/error-note';
import { Field } from '@/components/ui/field';
import { Heading } from '@/components/ui/heading';
import { Textarea } from '@/components/ui/input';
import { Kbd } from '@/components/ui/kbd';
import { Note } from '@/components/ui/note';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { ConflictInDetail } from '@/lib/evidence/schema';
import { describeStanding } from '@/lib/evidence/words';
import { choicesFor } from './choices';

interface Props {
  conflict: ConflictInDetail;
  isUnseen: boolean;
  /** What has changed, if anything has. */
  children: ReactNode;
}

export function RulingCard(props: Props): ReactNode {
  const { refusal } = props.conflict;
  return refusal ? <Note icon={Lock}>{refusal}</Note> : <RulingForm {...props} />;
}

const blank = { choice: '', reason: '' };
const LAST_NUMBER_KEY = 9;

function RulingForm({ conflict, isUnseen, children }: Props): ReactNode {
  const { id, version } = conflict;
  const [draft, setDraft, clearDraft] = useDraft(`ruling:${id}`, blank);
  const field = useRef<HTMLTextAreaElement>(null);
  useShortcut({ keys: 'R', label: 'Write your reason' }, () => {
    field.current?.focus();
    field.current?.setSelectionRange(draft.reason.length, draft.reason.length);
  });
  const rule = useApiMutation('POST /conflicts/{id}/ruling', {
    onSuccess(ruled) {
      clearDraft();
      announce(
        ruled.ruling ? 'You ruled on the conflict.' : `Recorded. ${describeStanding(ruled)}`,
      );
    },
  });

  const choices = choicesFor(conflict);
  const chosen = choices.find(({ key }) => key === draft.choice);
  const missing = [
    !chosen && 'choose a ruling',
    draft.reason.trim() === '' && 'give a reason',
  ].filter(Boolean);
  const obstacle = isUnseen
    ? 'Read what has changed first, and say that you have.'
    : missing.length > 0 && `First ${missing.join(' and ')}.`;

  return (
    <Card decision aria-label="Your ruling">
      <div className="flex flex-col gap-2.5 px-4 py-3">
        <Heading
          className="mb-0"
          aside="Every claim stays on record. New evidence that disagrees reopens this."
        >
          Your ruling
        </Heading>
        {children}
        <div
          role="radiogroup"
          aria-label="What stands"
          className="grid gap-2 md:grid-cols-[repeat(auto-fit,minmax(13rem,1fr))]"
        >
          {choices.map(({ key, label, hint }, index) => {
            const choose = (): void => setDraft({ ...draft, choice: key });
            return (
              <div
                key={key}
                className="relative flex rounded-md border border-line-strong has-checked:border-ink has-checked:bg-fill"
              >
                <Checkbox
                  type="radio"
                  name="stands"
                  label={label}
                  hint={hint}
                  checked={key === draft.choice}
                  onChange={choose}
                  className="flex-1 py-2 pr-9 pl-3 wrap-anywhere"
                />
                {index < LAST_NUMBER_KEY && (
                  <span
                    aria-hidden
                    className="pointer-events-none absolute top-2 right-2 max-md:hidden"
                  >
                    <Kbd keys={String(index + 1)} />
                    <BindShortcut
                      keys={String(index + 1)}
                      label={`Choose: ${label}`}
                      onRun={choose}
                    />
                  </span>
                )}
              </div>
            );
          })}
        </div>
        <Field
          label={
            <>
              Reason <span className="meta">(required)</span>{' '}
              <span aria-hidden className="ml-1 max-md:hidden">
                <Kbd keys="R" />
              </span>
            </>
          }
        >
          <Textarea
            ref={field}
            placeholder="What did you check, and why does it decide the matter?"
            value={draft.reason}
            onChange={(event) => setDraft({ ...draft, reason: event.target.value })}
          />
        </Field>
        {/* A changed version has its own note, with the change. */}
        <ErrorNote error={rule.error?.code === 'stale_version' ? null : rule.error} />
      </div>
      <CardFooter>
        <Button
          variant="primary"
          shortcut="Mod+Enter"
          pending={rule.isPending}
          disabledReason={obstacle}
          onClick={() =>
            chosen &&
            rule.mutate({
              params: { id },
              body: { stands: chosen.stands, reason: draft.reason, version },
            })
          }
        >
          Record ruling
        </Button>
        <span className="meta">{obstacle || 'The agent is told at once.'}</span>
      </CardFooter>
    </Card>
  );
}

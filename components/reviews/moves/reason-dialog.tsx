import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { SuggestingInput } from '@/components/ui/input';
import { useDraft } from '@/components/ui/use-draft';
import { REASON_LENGTH } from '@/lib/reviews/schema';

interface ReasonDialogProps {
  /** Names the draft of what is typed. */
  name: string;
  title: string;
  description: string;
  label?: string;
  /** Offered while typing. */
  usual?: string[];
  optional?: boolean;
  action: string;
  /** For a move that goes downstream. */
  chordOnly?: boolean;
  mutation: { isPending: boolean; error: Error | null };
  /** Resolves once the server has taken it. */
  onSubmit: (reason: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for the one sentence that goes with a move. */
export function ReasonDialog(props: ReasonDialogProps): ReactNode {
  const {
    name,
    title,
    description,
    label = 'Reason',
    usual = [],
    optional,
    action,
    mutation,
  } = props;
  const [text, setText, discard] = useDraft(name, '');

  // A refusal is shown from the mutation's error.
  const submit = (): void => void props.onSubmit(text.trim()).then(discard, () => {});

  return (
    <Dialog
      chordOnly={props.chordOnly}
      title={title}
      description={description}
      error={mutation.error}
      submit={{
        label: action,
        onSubmit: submit,
        pending: mutation.isPending,
        disabledReason: !optional && !text.trim() && `Write a ${label.toLowerCase()} first.`,
      }}
      onClose={props.onClose}
    >
      <Field label={label} aside={optional && 'Optional'}>
        <SuggestingInput
          value={text}
          suggestions={usual}
          maxLength={REASON_LENGTH}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
    </Dialog>
  );
}

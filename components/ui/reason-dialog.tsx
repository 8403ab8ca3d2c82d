'use client';

import type { ReactNode } from 'react';
import { Dialog } from './dialog';
import { Field } from './field';
import { Textarea } from './input';
import type { ApiError } from '@/lib/client/api-error';

interface Props {
  title: string;
  description: ReactNode;
  label: string;
  value: string;
  onChange: (value: string) => void;
  change: { isPending: boolean; error: ApiError | null };
  submitLabel: string;
  /** Why it cannot be sent, apart from an empty field. */
  obstacle?: string | false;
  onSubmit: () => void;
  onClose: () => void;
  /** Further fields, below the words. */
  children?: ReactNode;
}

/** An act that goes on record with the person's own words. */
export function ReasonDialog(props: Props): ReactNode {
  const { title, description, label, value, change, obstacle } = props;
  return (
    <Dialog
      title={title}
      description={description}
      onClose={props.onClose}
      chordOnly
      error={change.error?.code === 'sign_in_again' ? null : change.error}
      submit={{
        label: props.submitLabel,
        pending: change.isPending,
        disabledReason: value.trim() === '' ? `Fill in “${label}” first.` : obstacle,
        onSubmit: props.onSubmit,
      }}
    >
      <Field label={label}>
        <Textarea
          autoFocus
          value={value}
          onChange={(event) => props.onChange(event.target.value)}
        />
      </Field>
      {props.children}
    </Dialog>
  );
}

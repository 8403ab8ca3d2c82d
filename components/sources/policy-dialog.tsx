'use client';

import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { callerKey } from '@/lib/core/fields';
import type { Policy, PolicyKind } from './policy';
import { RemoveButton } from './remove-button';

export interface PolicyFormProps {
  policy: Policy;
  /** Of what is being edited. Without it, something new is declared. */
  name: string | undefined;
  onClose: () => void;
}

interface Props extends PolicyFormProps {
  kind: PolicyKind;
  description: string;
  example: string;
  pending: boolean;
  error: Error | string | null | undefined;
  /** Why the form cannot be sent as it is. */
  obstacle?: string | false;
  onSubmit: (key: string) => void;
  children: ReactNode;
}

/** What the three forms share: the name, which is chosen once, and the buttons. */
export function PolicyDialog(props: Props): ReactNode {
  const { kind, name, policy, pending } = props;
  const [typed, setTyped] = useState('');
  const key = name ?? typed.trim();
  // Sending a name that is in use would replace that policy.
  const isTaken = !name && !pending && policy[`${kind}s`].some((each) => each.key === key);
  const fault = isTaken
    ? `${key} is already declared. Edit it, or choose another name.`
    : key && callerKey.safeParse(key).error?.issues[0]?.message;

  return (
    <Dialog
      title={name ? `Edit ${name}` : `New ${kind}`}
      description={props.description}
      className="max-w-160"
      onClose={props.onClose}
      error={props.error}
      submit={{
        label: name ? 'Save' : `Declare ${kind}`,
        pending,
        disabledReason: key === '' ? 'Give it a name first.' : fault || props.obstacle,
        onSubmit: () => props.onSubmit(key),
      }}
    >
      {!name && (
        <Field
          label="Name"
          hint={`As programs will call it, such as ${props.example}.`}
          error={fault}
        >
          <Input
            autoFocus
            autoComplete="off"
            className="font-mono"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </Field>
      )}
      {props.children}
      {name && <RemoveButton kind={kind} name={name} onRemoved={props.onClose} />}
    </Dialog>
  );
}

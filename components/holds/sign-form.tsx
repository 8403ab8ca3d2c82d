'use client';

import { Lock, Signature } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { CardFooter } from '@/components/ui/card';
import { ErrorNote } from '@/components/ui/error-note';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { Kbd } from '@/components/ui/kbd';
import { announce } from '@/components/ui/toast';
import { useDraft } from '@/components/ui/use-draft';
import { useApiMutation } from '@/lib/client/use-api';
import type { HoldInDetail } from '@/lib/gate/hold-schema';
import type { SourceRecord } from '@/lib/sources/record-schema';
import { FreshSignInDialog } from './fresh-sign-in-dialog';
import { afterSigning } from './wording';

interface Props {
  hold: HoldInDetail;
  record: SourceRecord;
  isUnseen: boolean;
}

export function SignForm(props: Props): ReactNode {
  if (!props.hold.refusal) return <Statement {...props} />;
  return (
    <CardFooter className="flex-nowrap text-ink-2">
      <Lock /> {props.hold.refusal}
    </CardFooter>
  );
}

function Statement({ hold, record, isUnseen }: Props): ReactNode {
  const { source, scope, version, digest, state } = record;
  const [statement, setStatement, clearStatement] = useDraft(`statement:${hold.id}`, '');
  const field = useRef<HTMLTextAreaElement>(null);
  useShortcut({ keys: 'S', label: 'Write your statement' }, () => field.current?.focus());

  const sign = useApiMutation('POST /receipts', {
    onSuccess(receipt) {
      clearStatement();
      announce(`You signed version ${receipt.version}.`);
    },
  });
  const needsSignIn = sign.error?.code === 'sign_in_again';
  // The card says so itself, with the change.
  const wasOvertaken = sign.error?.code === 'stale_version';
  const obstacle = isUnseen
    ? `Read version ${version} first, and say that you have.`
    : statement.trim() === '' && 'Write your statement first.';

  return (
    <>
      <div className="flex flex-col gap-2 px-4 pb-3">
        <Field
          label={
            <>
              Your statement{' '}
              <span aria-hidden className="ml-1 max-md:hidden">
                <Kbd keys="S" />
              </span>
            </>
          }
          aside={`Signing ${state === 'blocked' ? 'accepts the exception' : 'vouches for these values'}, for this version only`}
        >
          <Textarea
            ref={field}
            placeholder="What you checked, and why the work may go ahead"
            value={statement}
            onChange={(event) => setStatement(event.target.value)}
          />
        </Field>
        <ErrorNote error={needsSignIn || wasOvertaken ? null : sign.error} />
      </div>
      <CardFooter>
        <Button
          variant="primary"
          icon={Signature}
          shortcut="Mod+Enter"
          pending={sign.isPending}
          disabledReason={obstacle}
          onClick={() =>
            sign.mutate({ body: { source, case: hold.case, scope, version, digest, statement } })
          }
        >
          Sign version {version}
        </Button>
        <span className="meta ml-auto">{afterSigning(hold)}</span>
      </CardFooter>
      {needsSignIn && sign.variables && (
        <FreshSignInDialog
          version={sign.variables.body.version}
          // The same request again, so that a version that arrived meanwhile is refused.
          onSignedIn={() => sign.mutate(sign.variables)}
          onClose={sign.reset}
        />
      )}
    </>
  );
}

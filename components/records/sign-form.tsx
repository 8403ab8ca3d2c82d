'use client';

import { Signature } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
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
import type { Receipt } from '@/lib/records/schema';
import type { SourceRecord } from '@/lib/sources/record-schema';
import { namePlace } from '@/lib/sources/words';
import { CarriedNote } from './carried-note';
import { FreshSignIn } from './fresh-sign-in';
import { RefusalFooter } from './refusal-footer';

export interface Signing {
  /** What signing leads to, so that nobody expects more of it. */
  outcome: string;
  /** Other answers, beside the button. */
  moves?: ReactNode;
  /** The receipt before this one in a sitting. Its statement is offered again. */
  carried?: Receipt | null;
  onSigned?: (receipt: Receipt) => void;
}

interface Props extends Signing {
  record: SourceRecord;
  refusal: string | null;
  isUnseen: boolean;
}

export function SignForm(props: Props): ReactNode {
  if (!props.refusal) return <Statement {...props} />;
  return <RefusalFooter reason={props.refusal}>{props.moves}</RefusalFooter>;
}

function Statement({ record, isUnseen, outcome, moves, onSigned, ...props }: Props): ReactNode {
  const { source, scope, version, digest, state } = record;
  const [carried] = useState(props.carried);
  const [statement, setStatement, clearStatement] = useDraft(
    `statement:${record.uri}`,
    carried?.statement ?? '',
  );
  // With a statement already in place, the chord that signed the last record would sign this too.
  const [isRead, setRead] = useState(!carried);
  const field = useRef<HTMLTextAreaElement>(null);
  useShortcut({ keys: 'S', label: 'Write your statement' }, () => field.current?.focus());

  const sign = useApiMutation('POST /receipts', {
    onSuccess(receipt) {
      clearStatement();
      announce(`You signed version ${receipt.version} of ${namePlace(source, scope)}.`);
      onSigned?.(receipt);
    },
  });
  // A dialog asks for the sign-in, and the card shows a newer version with the change.
  const isShownElsewhere = ['sign_in_again', 'stale_version'].includes(sign.error?.code ?? '');
  const obstacle =
    isUnseen || !isRead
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
        {carried && <CarriedNote from={carried} to={record} isRead={isRead} onChange={setRead} />}
        <ErrorNote error={isShownElsewhere ? null : sign.error} />
      </div>
      <CardFooter>
        <Button
          variant="primary"
          icon={Signature}
          shortcut="Mod+Enter"
          pending={sign.isPending}
          disabledReason={obstacle}
          onClick={() =>
            sign.mutate({ body: { source, case: record.case, scope, version, digest, statement } })
          }
        >
          Sign version {version}
        </Button>
        {moves}
        <span className="meta ml-auto">{outcome}</span>
      </CardFooter>
      <FreshSignIn
        change={sign}
        deed="Signing"
        then={`sign version ${sign.variables?.body.version}`}
      />
    </>
  );
}

'use client';

import { type ReactNode, useState } from 'react';
import { fieldErrors } from '@/components/ui/field-errors';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { DEFAULT_ANSWER_SECONDS } from '@/lib/sources/domain-schema';
import type { Term } from './deputy-term';
import { MembersField, toEmails } from './members-field';
import { PolicyDialog, type PolicyFormProps } from './policy-dialog';
import { SecondsField } from './seconds-field';
import { TermFields } from './term-fields';

export function DomainDialog(props: PolicyFormProps): ReactNode {
  const stored = props.policy.domains.find(({ key }) => key === props.name);
  const [owners, setOwners] = useState(stored?.owners.join(', ') ?? '');
  const [deputies, setDeputies] = useState(stored?.deputies.join(', ') ?? '');
  const [terms, setTerms] = useState(
    () =>
      new Map<string, Term>(
        stored?.members
          .filter(({ role }) => role === 'deputy')
          .map(({ email, from, until }) => [email, { from, until }]),
      ),
  );
  const [answer, setAnswer] = useState(`${stored?.answerSeconds ?? DEFAULT_ANSWER_SECONDS}`);
  const save = useApiMutation('PUT /domains/{key}', {
    onSuccess({ key, warnings: [warning] }) {
      announce(`Saved ${key}. ${warning ?? ''}`, warning ? 'neutral' : 'ok');
      props.onClose();
    },
  });
  const errors = fieldErrors(save.error, ['owners', 'deputies', 'answerSeconds']);
  const dated = [...new Set(toEmails(deputies.toLowerCase()))].map((email) => ({
    email,
    from: null,
    until: null,
    ...terms.get(email),
  }));
  const body = { owners: toEmails(owners), deputies: dated, answerSeconds: Number(answer) };

  return (
    <PolicyDialog
      {...props}
      kind="domain"
      description="An area of authority. Its people sign records and answer for its holds."
      example="data-integrity"
      pending={save.isPending}
      error={errors.rest}
      onSubmit={(key) => save.mutate({ params: { key }, body })}
    >
      <MembersField
        label="Owners"
        hint="Email addresses, with commas between. To sign, each needs the owner role."
        error={errors.at('owners')}
        value={owners}
        onChange={setOwners}
      />
      <MembersField
        label="Deputies"
        hint="Optional. They may sign, but not write records. Without dates, a term has no end."
        error={errors.at('deputies')}
        value={deputies}
        onChange={setDeputies}
      />
      {dated.map(({ email, ...term }, index) => (
        <TermFields
          key={index}
          email={email}
          term={term}
          onChange={(next) => setTerms(new Map(terms).set(email, next))}
        />
      ))}
      <SecondsField
        label="A hold climbs to a deputy after"
        error={errors.at('answerSeconds')}
        value={answer}
        onChange={setAnswer}
      />
    </PolicyDialog>
  );
}

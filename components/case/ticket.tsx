'use client';

import { ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input } from '@/components/ui/input';
import { PanelSection } from '@/components/ui/panel';
import type { Ticket } from '@/lib/cases/details-schema';
import { useCan } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import { SmallButton } from './small-button';

interface Props {
  caseKey: string;
  ticket: Ticket | null;
}

export function CaseTicket({ caseKey, ticket }: Props): ReactNode {
  const canEdit = useCan('cases.instruct');
  const [isEditing, setEditing] = useState(false);
  if (!ticket && !canEdit) return null;

  const edit = canEdit && (
    <SmallButton
      aria-label={ticket ? 'Edit the ticket’s link' : 'Link a ticket'}
      className="-mr-1.5"
      onClick={() => setEditing(true)}
    >
      {ticket ? 'Edit' : 'Link'}
    </SmallButton>
  );
  return (
    <PanelSection title="Helpdesk ticket" aside={edit}>
      {ticket ? <TicketLink {...ticket} /> : <p className="meta">None is linked.</p>}
      {isEditing && (
        <TicketDialog caseKey={caseKey} ticket={ticket} onClose={() => setEditing(false)} />
      )}
    </PanelSection>
  );
}

/** An agent may have written the name, so the host stands beside it. */
function TicketLink({ url, system, id }: Ticket): ReactNode {
  return (
    <p className="wrap-anywhere">
      <a
        href={url}
        target="_blank"
        rel="noreferrer"
        className="link inline-flex items-center gap-1"
      >
        {[system ?? 'Ticket', id].filter(Boolean).join(' ')} <ExternalLink />
      </a>{' '}
      <span className="meta">{URL.parse(url)?.host}</span>
    </p>
  );
}

function TicketDialog({ caseKey, ticket, onClose }: Props & { onClose: () => void }): ReactNode {
  const [draft, setDraft] = useState({
    url: ticket?.url ?? '',
    system: ticket?.system ?? '',
    id: ticket?.id ?? '',
  });
  const save = useApiMutation('PUT /cases/{key}/ticket', { onSuccess: onClose });
  const remove = useApiMutation('DELETE /cases/{key}/ticket', { onSuccess: onClose });
  const errors = fieldErrors(save.error, ['url', 'system', 'id']);
  const params = { key: caseKey };
  const removes = ticket !== null && draft.url.trim() === '';

  const field = (name: keyof typeof draft, label: string, hint?: string): ReactNode => (
    <Field label={label} hint={hint} aside={name !== 'url' && 'Optional'} error={errors.at(name)}>
      <Input
        autoComplete="off"
        value={draft[name]}
        onChange={(event) => setDraft({ ...draft, [name]: event.target.value })}
      />
    </Field>
  );
  return (
    <Dialog
      title="Helpdesk ticket"
      description="Webhooks about this case carry it too."
      onClose={onClose}
      error={errors.rest ?? remove.error}
      submit={{
        label: removes ? 'Remove the link' : 'Save',
        pending: save.isPending || remove.isPending,
        onSubmit: () =>
          removes
            ? remove.mutate({ params })
            : save.mutate({ params, body: { ...draft, id: draft.id.trim() || null } }),
      }}
    >
      {field('url', 'Address', ticket ? 'Empty it to remove the link.' : undefined)}
      {field('system', 'Helpdesk', 'Such as Zendesk.')}
      {field('id', 'Ticket number')}
    </Dialog>
  );
}

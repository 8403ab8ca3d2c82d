'use client';

import { type ComponentProps, type ReactNode, useState } from 'react';
import { TopicChoices } from '@/components/notifications/topic-choices';
import { ChoiceField } from '@/components/ui/choice-field';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { fieldErrors } from '@/components/ui/field-errors';
import { Input, SuggestingInput } from '@/components/ui/input';
import { useApiList } from '@/lib/client/use-api';
import { channel, type Subscription } from '@/lib/subscriptions/schema';
import { type Draft, draftOf } from './draft';
import { EventChoices } from './event-choices';
import { channelWords } from './wording';

interface Props {
  saved?: Subscription;
  change: { isPending: boolean; error: Error | null };
  onSave: (draft: Draft) => void;
  onClose: () => void;
}

const typedFields = ['name', 'url', 'person', 'from', 'user', 'password'] as const;
type Typed = (typeof typedFields)[number];

export function SubscriptionForm({ saved, change, onSave, onClose }: Props): ReactNode {
  const [draft, setDraft] = useState(() => draftOf(saved));
  const people = useApiList(
    'GET /people',
    { query: { limit: 200 } },
    { enabled: draft.channel === 'slack' },
  );
  const errors = fieldErrors(change.error, typedFields);
  const set = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const bind = (name: Typed): ComponentProps<'input'> => ({
    autoComplete: 'off',
    value: draft[name],
    onChange: ({ target }) => set({ [name]: target.value }),
  });
  const { example } = channelWords[draft.channel];

  return (
    <Dialog
      title={saved ? `Edit ${saved.name}` : 'Add a subscription'}
      onClose={onClose}
      error={errors.rest}
      submit={{
        label: saved ? 'Save' : 'Add',
        pending: change.isPending,
        onSubmit: () => onSave(draft),
      }}
    >
      {!saved && (
        <ChoiceField
          label="Channel"
          options={channel.options.map((each) => [each, channelWords[each].label] as const)}
          value={draft.channel}
          onChange={(channel) => set({ channel })}
        />
      )}
      <Field
        label="Address"
        hint={
          saved
            ? `Leave it empty to keep the one at ${saved.host}.`
            : `${example} Only its host is shown again.`
        }
        error={errors.at('url')}
      >
        <Input className="font-mono" {...bind('url')} />
      </Field>
      <Field label="Name" aside="Optional" error={errors.at('name')}>
        <Input {...bind('name')} />
      </Field>
      {draft.channel === 'webhook' && (
        <EventChoices chosen={draft.eventTypes} onChange={(eventTypes) => set({ eventTypes })} />
      )}
      {draft.channel === 'slack' && (
        <>
          <Field
            label="For one person"
            aside="Optional"
            hint="Their email address. They then choose what they get. Leave it empty for a shared channel."
            error={errors.at('person')}
          >
            <SuggestingInput
              suggestions={people.data?.map(({ email }) => email) ?? []}
              {...bind('person')}
            />
          </Field>
          {draft.person.trim() === '' && (
            <TopicChoices
              legend="The channel gets everyone’s"
              chosen={draft.topics}
              onChange={(topics) => set({ topics })}
            />
          )}
        </>
      )}
      {draft.channel === 'email' && (
        <>
          <Field label="From" hint="The sender’s email address." error={errors.at('from')}>
            <Input {...bind('from')} />
          </Field>
          <Field label="User" aside="Optional" error={errors.at('user')}>
            <Input {...bind('user')} />
          </Field>
          <Field
            label="Password"
            hint={saved?.user && 'Leave it empty to keep it.'}
            error={errors.at('password')}
          >
            <Input type="password" {...bind('password')} autoComplete="new-password" />
          </Field>
        </>
      )}
    </Dialog>
  );
}

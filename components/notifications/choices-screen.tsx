'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card, CardFooter } from '@/components/ui/card';
import { ErrorNote } from '@/components/ui/error-note';
import { Note } from '@/components/ui/note';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { announce } from '@/components/ui/toast';
import { useMe } from '@/lib/client/me';
import type { ApiResponse } from '@/lib/client/routes';
import { useApiMutation, useApiQuery } from '@/lib/client/use-api';
import { TopicChoices } from './topic-choices';

const unavailable = {
  email: 'Nothing is sent until an admin sets up a mail server, in Settings.',
  slack: 'Nothing is sent until an admin adds a Slack address for you, in Settings.',
};

export function ChoicesScreen(): ReactNode {
  const query = useApiQuery('GET /me/notifications');
  return (
    <Page>
      <Bar>
        <BarTitle>Notifications</BarTitle>
      </Bar>
      <Body className="gap-3 *:max-w-4xl">
        <p className="text-ink-2">
          You hear only of work that is yours to do, with a link to it, and never of what you did
          yourself.
        </p>
        <QueryState query={query}>{(saved) => <Choices saved={saved} />}</QueryState>
      </Body>
    </Page>
  );
}

function Choices({ saved }: { saved: ApiResponse<'GET /me/notifications'> }): ReactNode {
  const { email } = useMe();
  const [choices, setChoices] = useState({ email: saved.email, slack: saved.slack });
  const save = useApiMutation('PUT /me/notifications', { onSuccess: () => announce('Saved.') });
  const legends = { email: `By email, to ${email}`, slack: 'In Slack' };

  return (
    <Card>
      <div className="grid gap-6 p-4 md:grid-cols-2">
        {(['email', 'slack'] as const).map((channel) => (
          <TopicChoices
            key={channel}
            legend={legends[channel]}
            chosen={choices[channel]}
            onChange={(chosen) => setChoices({ ...choices, [channel]: chosen })}
          >
            {!saved.available[channel] && <Note tone="warn">{unavailable[channel]}</Note>}
          </TopicChoices>
        ))}
      </div>
      <CardFooter className="justify-end">
        <ErrorNote error={save.error} className="flex-1" />
        <Button
          variant="primary"
          shortcut="Mod+Enter"
          pending={save.isPending}
          onClick={() => save.mutate({ body: choices })}
        >
          Save
        </Button>
      </CardFooter>
    </Card>
  );
}

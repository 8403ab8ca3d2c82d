import type { Metadata } from 'next';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { LinkForm } from '@/components/access/link-form';
import { LoneCard } from '@/components/shell/lone-card';
import { ButtonLink } from '@/components/ui/button-link';
import { readLink } from '@/lib/access/accept-link';
import { HoldpointError } from '@/lib/core/error';
import { visitorContext } from '@/lib/server/visitor-context';

export const metadata: Metadata = { title: 'Set your password' };

const wording = {
  setup: {
    title: 'Create the first admin',
    description: 'You will invite everyone else from Settings.',
    submitLabel: 'Create admin',
  },
  invitation: {
    title: 'Join this desk',
    description: 'Check your name and choose a password.',
    submitLabel: 'Join',
  },
  reset: {
    title: 'Reset your password',
    description: 'This signs you out everywhere else.',
    submitLabel: 'Set password',
  },
};

export default async function LinkPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const link = await readLink(visitorContext(await headers()), { token }).catch(
    (error: unknown) => {
      if (error instanceof HoldpointError && error.code === 'not_found') return null;
      throw error;
    },
  );

  if (!link) {
    return (
      <LoneCard
        title="This link no longer works"
        description="It has been used, replaced or has expired. If you have set a password, sign in. If not, ask an admin for a new link."
        below={
          <>
            Setting up a new desk? <code>holdpoint start</code> prints a new link each time.
          </>
        }
      >
        <ButtonLink href="/sign-in" variant="primary">
          Sign in
        </ButtonLink>
      </LoneCard>
    );
  }

  const { title, description, submitLabel } = wording[link.kind];
  return (
    <LoneCard title={title} description={description} below="This link works once.">
      <LinkForm token={token} link={link} submitLabel={submitLabel} />
    </LoneCard>
  );
}

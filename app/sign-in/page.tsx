import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { DemoRoles } from '@/components/access/demo-roles';
import { ProviderButton } from '@/components/access/provider-button';
import { returnAddress } from '@/components/access/return-address';
import { SignInForm } from '@/components/access/sign-in-form';
import { describeTurnaway } from '@/components/access/turnaways';
import { LoneCard } from '@/components/shell/lone-card';
import { ErrorNote } from '@/components/ui/error-note';
import { Note } from '@/components/ui/note';
import { currentViewer, signInSituation } from '@/lib/server/current-viewer';

export const metadata: Metadata = { title: 'Sign in' };

interface SignInProps {
  searchParams: Promise<Partial<Record<'next' | 'error', string | string[]>>>;
}

export default async function SignInPage({ searchParams }: SignInProps): Promise<ReactNode> {
  const { next: wanted, error } = await searchParams;
  const next = returnAddress(wanted);
  if (!error && (await currentViewer())) redirect(next);
  const { demo, hasAdmin, passwords, singleSignOn } = await signInSituation();

  if (demo) {
    return (
      <LoneCard title="Choose a role" description="You can switch to another at any time.">
        <Note tone="warn">
          <b>Demo: fictional data.</b> It is kept apart from your own desk.
        </Note>
        <DemoRoles next={next} />
        <details>
          <summary className="meta">Use a password instead</summary>
          <div className="mt-3">
            <SignInForm next={next} isPrimary={false} />
          </div>
        </details>
      </LoneCard>
    );
  }

  return (
    <LoneCard
      title="Sign in"
      below={hasAdmin && passwords && 'Forgotten your password? Ask an admin for a reset link.'}
    >
      {error && <ErrorNote error={describeTurnaway(error)} />}
      {singleSignOn && <ProviderButton next={next} />}
      {!hasAdmin && passwords && (
        <Note tone="info">
          <b>This desk has no admin yet.</b> To create one, open the link that{' '}
          <code>holdpoint start</code> printed in the terminal. Each start prints a new one.
        </Note>
      )}
      {passwords && <SignInForm next={next} isPrimary={!singleSignOn} />}
    </LoneCard>
  );
}

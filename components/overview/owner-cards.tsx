'use client';

import { Bell, Database, Signature } from 'lucide-react';
import type { ReactNode } from 'react';
import { SIGNING_PATH } from '@/components/holds/views';
import type { Overview } from '@/lib/desk/schema';
import { WorkCard } from './work-card';

/** What an owner can see to before it stops an agent, and what they should know of. */
export function OwnerCards({ counts }: { counts: Overview }): ReactNode {
  const { signatures, sources, notices } = counts;
  return (
    <div className="flex w-full flex-wrap gap-4 *:min-w-0 *:basis-56 empty:hidden">
      {!!notices?.mine && (
        <WorkCard
          title="Notices"
          icon={Bell}
          href="/notices"
          count={notices.mine}
          noun="to read"
          detail="A loosened policy, or a fact that changed too late"
        />
      )}
      {!!signatures?.mine && (
        <WorkCard
          title="Signatures"
          icon={Signature}
          href={SIGNING_PATH}
          count={signatures.mine}
          noun="to give"
          detail="Sign before an agent has to ask"
        />
      )}
      {!!sources?.mine && (
        <WorkCard
          title="Sources"
          icon={Database}
          href="/sources"
          count={sources.mine}
          noun="of yours"
          detail="Failing, stale or soon stale"
        />
      )}
    </div>
  );
}

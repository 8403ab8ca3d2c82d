'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { useApiList } from '@/lib/client/use-api';
import { listAll } from '@/lib/core/words';

/** Names the domains that would be left with nobody who can sign. */
export function LeaverWarning({ email }: { email: string }): ReactNode {
  const { data: domains = [] } = useApiList('GET /domains', { query: { limit: 200 } });
  const orphaned = domains.filter(({ members }) => {
    const signers = members.filter(({ obstacle }) => !obstacle);
    return signers.length > 0 && signers.every((each) => each.email === email);
  });
  if (orphaned.length === 0) return null;

  return (
    <Note tone="warn" icon={TriangleAlert}>
      Nobody will be able to sign for {listAll(orphaned.map(({ key }) => key))}. Name another owner
      under Sources.
    </Note>
  );
}

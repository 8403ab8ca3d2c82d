'use client';

import { Info } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { useMe } from '@/lib/client/me';

/** The first admin would otherwise find out from a disabled button. */
export function AdminOnlyNote(): ReactNode {
  const { id, roles } = useMe();
  if (roles.some((role) => role !== 'admin')) return null;

  return (
    <Note tone="info" icon={Info}>
      <b>The admin role sets things up, and decides nothing.</b> Deciding escalations takes
      Supervisor, checking documents Reviewer, and signing Owner.{' '}
      <Link href={`/settings/people?edit=${id}`} className="link font-medium">
        Add roles to yourself
      </Link>{' '}
      or{' '}
      <Link href="/settings/people" className="link font-medium">
        invite people
      </Link>
      .
    </Note>
  );
}

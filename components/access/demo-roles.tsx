'use client';

import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorNote } from '@/components/ui/error-note';
import { personRoles } from '@/lib/core/actor';
import { personRoleHints } from './role-hints';
import { roleNames } from '@/lib/core/role-names';
import { leaveFor, signInToDemo } from './session';
import { useEntryForm } from './use-entry-form';

/** One click for each of the demo's fictional people. */
export function DemoRoles({ next }: { next: string }): ReactNode {
  const { action, error, isPending } = useEntryForm(async (values) => {
    const role = personRoles.find((known) => known === values.role);
    if (role) await signInToDemo(role).then(() => leaveFor(next));
  });

  return (
    <form
      action={action}
      aria-label="Demo roles"
      aria-busy={isPending}
      className="flex flex-col gap-3"
    >
      <div className="divide-y overflow-hidden rounded-md border border-line-strong">
        {personRoles.map((role) => (
          <button
            key={role}
            name="role"
            value={role}
            className="flex w-full items-center gap-2 px-3 py-2 text-left -outline-offset-2 hover:bg-fill"
          >
            <span className="flex-1">
              <span className="font-medium">{roleNames[role]}</span>
              <span className="meta block">{personRoleHints[role]}</span>
            </span>
            <ChevronRight className="text-ink-3" />
          </button>
        ))}
      </div>
      <ErrorNote error={error} />
    </form>
  );
}

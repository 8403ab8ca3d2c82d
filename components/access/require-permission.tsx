'use client';

import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { ButtonLink } from '@/components/ui/button-link';
import { EmptyState } from '@/components/ui/empty-state';
import { Bar, BarTitle, Page } from '@/components/ui/page';
import { useCan, useMe } from '@/lib/client/me';
import { personRoles } from '@/lib/core/actor';
import { granteesOf, type Permission } from '@/lib/core/permissions';
import { printRoles, roleNames } from '@/lib/core/role-names';
import { listEither } from '@/lib/core/words';
import { useDemoRole } from './use-session-change';

interface RequirePermissionProps {
  permission: Permission;
  /** The name of the page. */
  title: string;
  children: ReactNode;
}

/** Explains which role a page needs. The server does the refusing, whatever is shown. */
export function RequirePermission({
  permission,
  title,
  children,
}: RequirePermissionProps): ReactNode {
  const me = useMe();
  const isAllowed = useCan(permission);
  const isAdmin = useCan('access.manage');
  const demoRole = useDemoRole();
  if (isAllowed) return children;

  const roles = granteesOf(permission).flatMap((grantee) =>
    personRoles.filter((role) => role === grantee),
  );
  const [usualRole] = roles;
  const switchRole = me.desk.demo && usualRole && (
    <Button
      pending={demoRole.isPending}
      onClick={() =>
        demoRole.mutate({ role: usualRole, address: location.pathname + location.search })
      }
    >
      Switch to {roleNames[usualRole]}
    </Button>
  );

  return (
    <Page>
      <Bar>
        <BarTitle>{title}</BarTitle>
      </Bar>
      <EmptyState
        icon={Lock}
        title={`This page needs the role ${listEither(roles.map((role) => roleNames[role]))}`}
        action={
          switchRole ||
          (isAdmin && (
            <ButtonLink href={`/settings/people?edit=${me.id}`}>Edit your roles</ButtonLink>
          ))
        }
      >
        You have {printRoles(me.roles)}. An admin can add roles in Settings.
      </EmptyState>
    </Page>
  );
}

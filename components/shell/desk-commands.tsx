'use client';

import { useTheme } from 'next-themes';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { roleNames } from '@/lib/core/role-names';
import { useDemoRole, useSignOut } from '@/components/access/use-session-change';
import { DESK_GROUP, GO_GROUP } from '@/components/keyboard/group-shortcuts';
import { BindShortcut } from '@/components/keyboard/use-shortcut';
import { useMayNavigate } from '@/components/ui/use-may-navigate';
import { useMe } from '@/lib/client/me';
import { personRoles } from '@/lib/core/actor';
import { useDestinations } from './destinations';
import { themes } from './themes';

/** The keys and palette commands that every page has. */
export function DeskCommands({ onChangePassword }: { onChangePassword: () => void }): ReactNode {
  const router = useRouter();
  const mayNavigate = useMayNavigate();
  const { desk, hasPassword } = useMe();
  const { setTheme } = useTheme();
  const signOut = useSignOut();
  const demoRole = useDemoRole();

  const places = useDestinations()
    .flat()
    .map(({ label, keys, href }) => ({
      label,
      keys,
      group: GO_GROUP,
      onRun: () => mayNavigate() && router.push(href),
    }));
  const themeChoices = themes.map(({ value }) => ({
    label: `Use the ${value} theme`,
    onRun: () => setTheme(value),
  }));
  const account = desk.demo
    ? personRoles.map((role) => ({
        label: `Switch role to ${roleNames[role]}`,
        onRun: () => demoRole.mutate({ role, address: '/' }),
      }))
    : hasPassword
      ? [{ label: 'Change password', onRun: onChangePassword }]
      : [];

  const notifications = {
    label: 'Choose your notifications',
    onRun: () => mayNavigate() && router.push('/notifications'),
  };

  return [
    ...places,
    notifications,
    ...themeChoices,
    ...account,
    { label: 'Sign out', onRun: signOut.mutate },
  ].map((command) => <BindShortcut key={command.label} group={DESK_GROUP} {...command} />);
}

'use client';

import { Bell, KeyRound, LogOut } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTheme } from 'next-themes';
import type { ReactNode } from 'react';
import { printRoles } from '@/lib/core/role-names';
import { useSignOut } from '@/components/access/use-session-change';
import { Avatar } from '@/components/ui/avatar';
import { Menu, MenuChoice, MenuItem } from '@/components/ui/menu';
import { useMe } from '@/lib/client/me';
import { themes } from './themes';

interface Props {
  onChangePassword: () => void;
  onNavigate?: () => void;
}

export function PersonMenu({ onChangePassword, onNavigate }: Props): ReactNode {
  const me = useMe();
  const { theme, setTheme } = useTheme();
  const router = useRouter();
  const signOut = useSignOut();

  return (
    <Menu
      trigger={
        <button
          type="button"
          className="flex items-center gap-2 rounded-md p-1 text-left hover:bg-fill"
        >
          <Avatar name={me.name} />
          <span className="min-w-0">
            <span className="block truncate font-medium">{me.name}</span>
            <span className="meta block truncate" title={printRoles(me.roles)}>
              {printRoles(me.roles)}
            </span>
          </span>
        </button>
      }
    >
      <MenuChoice label="Theme" value={theme} options={themes} onChange={setTheme} />
      <MenuItem
        icon={Bell}
        onSelect={() => {
          onNavigate?.();
          router.push('/notifications');
        }}
      >
        Notifications
      </MenuItem>
      {me.hasPassword && !me.desk.demo && (
        <MenuItem icon={KeyRound} onSelect={onChangePassword}>
          Change password
        </MenuItem>
      )}
      <MenuItem icon={LogOut} onSelect={signOut.mutate}>
        Sign out
      </MenuItem>
    </Menu>
  );
}

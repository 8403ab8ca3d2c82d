'use client';

import { ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { roleNames } from '@/lib/core/role-names';
import { useDemoRole } from '@/components/access/use-session-change';
import { Menu, MenuChoice } from '@/components/ui/menu';
import { useMe } from '@/lib/client/me';
import { personRoles } from '@/lib/core/actor';

const options = personRoles.map((role) => ({ value: role, label: roleNames[role] }));

/** The mark of the demo workspace, which also switches between its people. */
export function DemoMenu(): ReactNode {
  const me = useMe();
  const demoRole = useDemoRole();
  if (!me.desk.demo) return null;

  return (
    <Menu
      trigger={
        <button
          type="button"
          className="flex items-center justify-between gap-2 rounded-md bg-warn-tint px-2 py-1.5 text-left text-xs text-warn"
        >
          <span>
            <b className="block">Demo: fictional data</b>
            Switch role
          </span>
          <ChevronsUpDown />
        </button>
      }
    >
      <MenuChoice
        label="See the desk as"
        value={me.roles[0]}
        options={options}
        onChange={(role) => demoRole.mutate({ role, address: '/' })}
      />
    </Menu>
  );
}

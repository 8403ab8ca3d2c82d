import type { ReactNode } from 'react';
import { personRoleHints } from '@/components/access/role-hints';
import { roleNames } from '@/lib/core/role-names';
import { Checkbox } from '@/components/ui/checkbox';
import { personRoles, type PersonRole } from '@/lib/core/actor';

interface RoleChoicesProps {
  roles: PersonRole[];
  onChange: (roles: PersonRole[]) => void;
}

export function RoleChoices({ roles, onChange }: RoleChoicesProps): ReactNode {
  return (
    <fieldset className="flex flex-col gap-2">
      <legend className="mb-1.5 font-medium">Roles</legend>
      {personRoles.map((role) => (
        <Checkbox
          key={role}
          label={roleNames[role]}
          hint={personRoleHints[role]}
          checked={roles.includes(role)}
          onChange={({ target }) =>
            onChange(target.checked ? [...roles, role] : roles.filter((other) => other !== role))
          }
        />
      ))}
    </fieldset>
  );
}

'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { isWithin } from '@/components/shell/destinations';
import { Tabs } from '@/components/ui/tabs';
import { useMe } from '@/lib/client/me';
import type { Permission } from '@/lib/core/permissions';

const sections: { label: string; href: string; permission: Permission }[] = [
  { label: 'All documents', href: '/documents', permission: 'documents.read' },
  { label: 'Import', href: '/import', permission: 'documents.send' },
  { label: 'Types', href: '/document-types', permission: 'documents.read' },
];

/** Goes in the Bar, after the title "Documents". */
export function DocumentsTabs(): ReactNode {
  const pathname = usePathname();
  const { permissions } = useMe();
  const tabs = sections
    .filter(({ permission }) => permissions.includes(permission))
    .map(({ label, href }) => ({ label, href, current: isWithin(pathname, href) }));
  return <Tabs label="Documents" tabs={tabs} />;
}

'use client';

import { Plus } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { Tabs } from '@/components/ui/tabs';
import { useCan } from '@/lib/client/me';
import { ADMINS_ONLY } from './wording';

const sections = [
  { label: 'People', href: '/settings/people' },
  { label: 'Approvals', href: '/settings/approvals' },
  { label: 'Teams', href: '/settings/teams' },
  { label: 'Keys', href: '/settings/keys' },
  { label: 'Agents', href: '/settings/agents' },
  { label: 'Subscriptions', href: '/settings/subscriptions' },
  { label: 'Privacy', href: '/settings/privacy' },
];

interface SettingsFrameProps {
  description: string;
  addLabel?: string;
  onAdd?: () => void;
  children: ReactNode;
}

export function SettingsFrame({
  description,
  addLabel,
  onAdd,
  children,
}: SettingsFrameProps): ReactNode {
  const pathname = usePathname();
  const canManage = useCan('access.manage');

  return (
    <Page>
      <Bar>
        <BarTitle className="mr-4">Settings</BarTitle>
        <Tabs
          label="Settings"
          className="max-md:flex-wrap"
          tabs={sections.map((section) => ({ ...section, current: section.href === pathname }))}
        />
        {onAdd && (
          <Button
            variant="primary"
            icon={Plus}
            shortcut="N"
            disabledReason={!canManage && ADMINS_ONLY}
            onClick={onAdd}
            className="ml-auto"
          >
            {addLabel}
          </Button>
        )}
      </Bar>
      <Body className="gap-3">
        <p className="text-ink-2">{description}</p>
        {children}
      </Body>
    </Page>
  );
}

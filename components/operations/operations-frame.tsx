'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { Tabs } from '@/components/ui/tabs';
import { useApiQuery } from '@/lib/client/use-api';

export function OperationsFrame({ children }: { children: ReactNode }): ReactNode {
  const pathname = usePathname();
  const notices = useApiQuery('GET /overview').data?.notices;
  const tabs = [
    { label: 'Operations', href: '/operations' },
    { label: 'Decisions', href: '/decisions' },
    ...(notices ? [{ label: 'Notices', href: '/notices', count: notices.mine || undefined }] : []),
  ];

  return (
    <Page>
      <Bar>
        <BarTitle className="mr-2">Operations</BarTitle>
        <Tabs
          label="Operations"
          tabs={tabs.map((tab) => ({ ...tab, current: pathname === tab.href }))}
        />
      </Bar>
      <Body>{children}</Body>
    </Page>
  );
}

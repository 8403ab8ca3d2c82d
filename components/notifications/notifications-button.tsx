'use client';

import { BellOff, BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { BindShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { useNotificationChoice } from './use-notification-choice';

export function NotificationsButton({ group = 'Queue' }: { group?: string }): ReactNode {
  const [isOn, toggle] = useNotificationChoice();
  const action = `Turn desktop notifications ${isOn ? 'off' : 'on'}`;
  return (
    <>
      <Button
        variant="quiet"
        icon={isOn ? BellRing : BellOff}
        aria-label="Desktop notifications"
        title={action}
        pressed={isOn}
        onClick={toggle}
        className="-mr-2 px-1.75 max-md:hidden"
      />
      <BindShortcut label={action} group={group} onRun={toggle} />
    </>
  );
}

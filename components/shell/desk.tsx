'use client';

import { Menu } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ChangePasswordDialog } from '@/components/access/change-password-dialog';
import { SessionWatch } from '@/components/access/session-watch';
import { CaseCommands } from '@/components/case/case-commands';
import { useDraftErasure } from '@/components/erasure/use-draft-erasure';
import { CommandPalette, PALETTE_KEYS } from '@/components/keyboard/command-palette';
import { DESK_GROUP } from '@/components/keyboard/group-shortcuts';
import { KeysHelp } from '@/components/keyboard/keys-help';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { useCustomerAnnouncements } from '@/components/notifications/use-customer-announcements';
import { useNotifications } from '@/components/notifications/use-notifications';
import { Button } from '@/components/ui/button';
import { Drawer } from '@/components/ui/drawer';
import { DraftOwner } from '@/components/ui/use-draft';
import { useMe } from '@/lib/client/me';
import { useLiveUpdates } from '@/lib/client/use-live-updates';
import { Brand } from './brand';
import { ConnectionWatch } from './connection-watch';
import { DemoMenu } from './demo-menu';
import { DeskCommands } from './desk-commands';
import { Navigation } from './navigation';
import { PauseBanner } from './pause-banner';
import { PersonMenu } from './person-menu';
import { useTitleCount } from './use-title-count';

/** What surrounds every page once a person has signed in. */
export function Desk({ children }: { children: ReactNode }): ReactNode {
  const me = useMe();
  const [overlay, setOverlay] = useState<'menu' | 'palette' | 'password' | null>(null);
  const close = (): void => setOverlay(null);
  const openPalette = (): void => setOverlay('palette');
  const changePassword = (): void => setOverlay('password');

  useLiveUpdates();
  useTitleCount();
  useNotifications();
  useCustomerAnnouncements();
  useDraftErasure(me.id);
  useShortcut(
    { keys: PALETTE_KEYS, label: 'Open commands', group: DESK_GROUP, inPalette: false },
    openPalette,
  );

  return (
    <div className="flex h-dvh overflow-hidden max-lg:flex-col print:block print:h-auto print:overflow-visible">
      <a
        href="#work"
        className="fixed top-2 left-2 z-50 rounded-md bg-ink px-3 py-1.5 font-medium text-on-ink not-focus:sr-only"
      >
        Skip to the page
      </a>
      <Navigation
        onOpenPalette={openPalette}
        className="w-nav flex-none border-r max-lg:hidden print:hidden"
      >
        <DemoMenu />
        <PersonMenu onChangePassword={changePassword} />
      </Navigation>
      <header className="flex h-bar flex-none items-center gap-1 border-b bg-canvas px-1.5 lg:hidden print:hidden">
        <Button variant="quiet" icon={Menu} aria-label="Menu" onClick={() => setOverlay('menu')} />
        <span className="mr-auto">
          <Brand />
        </span>
        <DemoMenu />
      </header>
      <main
        id="work"
        tabIndex={-1}
        className="flex min-h-0 min-w-0 flex-1 flex-col outline-none print:block"
      >
        <PauseBanner />
        <ConnectionWatch>
          <DraftOwner value={me.id}>{children}</DraftOwner>
        </ConnectionWatch>
      </main>

      <Drawer side="left" label="Menu" open={overlay === 'menu'} onClose={close}>
        <Navigation onOpenPalette={openPalette} onNavigate={close} className="flex-1">
          <PersonMenu onChangePassword={changePassword} onNavigate={close} />
        </Navigation>
      </Drawer>
      <CommandPalette open={overlay === 'palette'} onClose={close}>
        <CaseCommands onClose={close} />
      </CommandPalette>
      {overlay === 'password' && <ChangePasswordDialog onClose={close} />}
      <KeysHelp />
      <SessionWatch />
      <DeskCommands onChangePassword={changePassword} />
    </div>
  );
}

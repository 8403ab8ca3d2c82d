'use client';

import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Kbd } from '@/components/ui/kbd';
import { Modal } from '@/components/ui/modal';
import { groupShortcuts } from './group-shortcuts';
import { PaletteGroup, PaletteItem } from './palette-parts';
import { usePageShortcuts, type Shortcut } from './registry';
import { useShortcut } from './use-shortcut';

export const PALETTE_KEYS = 'Mod+K';

interface Props {
  onClose: () => void;
  /** Further groups, after the commands. */
  children?: ReactNode;
}

export function CommandPalette({ open, onClose, children }: Props & { open: boolean }): ReactNode {
  return (
    <Modal open={open} onClose={onClose} aria-describedby={undefined} className="max-w-140">
      <Dialog.Title className="sr-only">Commands</Dialog.Title>
      <Commands onClose={onClose}>{children}</Commands>
    </Modal>
  );
}

/** Whole words rather than scattered letters, so that Enter never runs a surprise. */
function containsWords(_id: string, search: string, keywords: string[] = []): number {
  const text = keywords.join(' ').toLowerCase();
  return Number(
    search
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word)),
  );
}

function Commands({ onClose, children }: Props): ReactNode {
  const shortcuts = usePageShortcuts().filter(({ enabled, inPalette }) => enabled && inPalette);
  useShortcut({ keys: PALETTE_KEYS, label: 'Close commands' }, onClose);

  function run(shortcut: Shortcut): void {
    // The palette traps the focus until it is gone, and a command may want to move it.
    flushSync(onClose);
    shortcut.run();
  }

  return (
    <Command
      label="Search commands"
      filter={containsWords}
      vimBindings={false}
      loop
      className="flex min-h-0 flex-col"
    >
      <div className="flex items-center gap-2 border-b px-4 text-ink-3">
        <Search />
        <Command.Input
          placeholder="Type a command, a page or a case key"
          className="h-bar flex-1 text-base text-ink outline-none max-md:text-[1rem]"
        />
      </div>
      <Command.List className="max-h-96 scroll-py-2 overflow-y-auto p-1.5">
        <Command.Empty className="py-6 text-center text-ink-3">No command matches.</Command.Empty>
        {groupShortcuts(shortcuts).map(([group, members]) => (
          <PaletteGroup key={group} name={group}>
            {members.map((shortcut) => (
              <PaletteItem
                key={shortcut.id}
                value={shortcut.id}
                keywords={[group, shortcut.label]}
                onSelect={() => run(shortcut)}
              >
                <span className="mr-auto truncate">{shortcut.label}</span>
                {shortcut.keys && <Kbd keys={shortcut.keys} />}
              </PaletteItem>
            ))}
          </PaletteGroup>
        ))}
        {children}
      </Command.List>
    </Command>
  );
}

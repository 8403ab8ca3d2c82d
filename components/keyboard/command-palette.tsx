'use client';

import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Kbd } from '@/components/ui/kbd';
import { Modal } from '@/components/ui/modal';
import { groupShortcuts } from './group-shortcuts';
import { usePageShortcuts, type Shortcut } from './registry';
import { useShortcut } from './use-shortcut';

export const PALETTE_KEYS = 'Mod+K';

export function CommandPalette({
  open,
  onClose,
}: {
  open: boolean;
  onClose: () => void;
}): ReactNode {
  return (
    <Modal open={open} onClose={onClose} aria-describedby={undefined} className="max-w-140">
      <Dialog.Title className="sr-only">Commands</Dialog.Title>
      <Commands onClose={onClose} />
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

function Commands({ onClose }: { onClose: () => void }): ReactNode {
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
          placeholder="Type a command or a page"
          className="h-bar flex-1 text-base text-ink outline-none max-md:text-[1rem]"
        />
      </div>
      <Command.List className="max-h-96 scroll-py-2 overflow-y-auto p-1.5">
        <Command.Empty className="py-6 text-center text-ink-3">No command matches.</Command.Empty>
        {groupShortcuts(shortcuts).map(([group, members]) => (
          <Command.Group
            key={group}
            value={group}
            heading={<div className="meta px-2.5 pt-2 pb-1">{group}</div>}
          >
            {members.map((shortcut) => (
              <Command.Item
                key={shortcut.id}
                value={shortcut.id}
                keywords={[group, shortcut.label]}
                onSelect={() => run(shortcut)}
                className="flex h-8 cursor-pointer items-center gap-1 rounded-md px-2.5 aria-selected:bg-fill max-md:h-11"
              >
                <span className="mr-auto truncate">{shortcut.label}</span>
                {shortcut.keys && <Kbd keys={shortcut.keys} />}
              </Command.Item>
            ))}
          </Command.Group>
        ))}
      </Command.List>
    </Command>
  );
}

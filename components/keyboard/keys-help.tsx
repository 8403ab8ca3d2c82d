'use client';

import { useState, type ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Kbd } from '@/components/ui/kbd';
import { DESK_GROUP, groupShortcuts } from './group-shortcuts';
import { usePageShortcuts } from './registry';
import { useShortcut } from './use-shortcut';

export function KeysHelp(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useShortcut({ keys: '?', label: 'Show all keys', group: DESK_GROUP }, () => setOpen(true));

  return (
    <Dialog
      open={isOpen}
      onClose={() => setOpen(false)}
      title="Keyboard shortcuts"
      description="Single keys rest while you type in a field. Press Esc to leave it."
      className="max-w-160"
    >
      <KeyGroups />
    </Dialog>
  );
}

function KeyGroups(): ReactNode {
  const groups = groupShortcuts(usePageShortcuts().filter(({ keys }) => keys));
  return (
    <div className="gap-8 sm:columns-2">
      {groups.map(([group, shortcuts]) => (
        <section key={group} aria-label={group} className="mb-3 break-inside-avoid">
          <h3 className="meta mb-1 font-medium">{group}</h3>
          <dl>
            {shortcuts.map(({ id, label, keys = '' }) => (
              <div key={id} className="flex items-center justify-between gap-3 border-t py-1">
                <dt>{label}</dt>
                <dd className="flex gap-1">
                  <Kbd keys={keys} />
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}

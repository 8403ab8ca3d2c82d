import { Command } from 'cmdk';
import type { ComponentProps, ReactNode } from 'react';

export function PaletteGroup({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <Command.Group value={name} heading={<div className="meta px-2.5 pt-2 pb-1">{name}</div>}>
      {children}
    </Command.Group>
  );
}

export function PaletteItem(props: ComponentProps<typeof Command.Item>): ReactNode {
  return (
    <Command.Item
      className="flex h-8 cursor-pointer items-center gap-1 rounded-md px-2.5 aria-selected:bg-fill max-md:h-11"
      {...props}
    />
  );
}

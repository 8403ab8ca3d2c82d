'use client';

import { Tooltip as Primitive } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';

/** Without content it shows nothing but stays mounted, so that its child keeps the focus. */
export function Tooltip({
  content,
  children,
}: {
  content: ReactNode;
  children: ReactElement;
}): ReactNode {
  const [isWanted, setWanted] = useState(false);
  const isOpen = isWanted && Boolean(content);
  return (
    <Primitive.Root
      open={isOpen}
      onOpenChange={(open) => setWanted(open && Boolean(content))}
      disableHoverableContent
    >
      <Primitive.Trigger asChild>{children}</Primitive.Trigger>
      {isOpen && (
        <Primitive.Portal>
          <Primitive.Content
            sideOffset={6}
            collisionPadding={8}
            className="z-50 max-w-72 rounded-md bg-ink px-2 py-1 text-xs text-on-ink"
          >
            {content}
          </Primitive.Content>
        </Primitive.Portal>
      )}
    </Primitive.Root>
  );
}

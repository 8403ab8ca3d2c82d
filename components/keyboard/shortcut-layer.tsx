'use client';

import { createContext, useId, useLayoutEffect, type ReactNode } from 'react';
import { openLayer } from './registry';

export const LayerContext = createContext<string | null>(null);

/** While this is mounted, only the shortcuts declared inside it fire. */
export function ShortcutLayer({ children }: { children: ReactNode }): ReactNode {
  const layer = useId();
  useLayoutEffect(() => openLayer(layer), [layer]);
  return <LayerContext value={layer}>{children}</LayerContext>;
}

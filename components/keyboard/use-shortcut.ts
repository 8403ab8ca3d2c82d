import { use, useId, useLayoutEffect, useRef } from 'react';
import { register, type ShortcutOptions } from './registry';
import { LayerContext } from './shortcut-layer';

export const PAGE_GROUP = 'This page';

/** Binds keys to an action, and lists it in the command palette and under `?`. */
export function useShortcut(options: ShortcutOptions, handler: () => void): void {
  const { keys, label, group = PAGE_GROUP, enabled = true } = options;
  const { repeat = false, whileTyping = false, inPalette = true } = options;
  const id = useId();
  const layer = use(LayerContext);

  // Layout effects, so that a key pressed just after a change never reaches the old handler.
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  useLayoutEffect(() => {
    const run = (): void => latest.current();
    return register({
      id,
      layer,
      keys,
      label,
      group,
      enabled,
      repeat,
      whileTyping,
      inPalette,
      run,
    });
  }, [id, layer, keys, label, group, enabled, repeat, whileTyping, inPalette]);
}

/** `useShortcut` as an element, for lists and conditions. */
export function BindShortcut({ onRun, ...options }: ShortcutOptions & { onRun: () => void }): null {
  useShortcut(options, onRun);
  return null;
}

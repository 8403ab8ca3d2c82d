import { useEffect } from 'react';
import { activeShortcuts } from './registry';
import { resolvePress } from './resolve-press';
import { useIsMac } from './use-is-mac';

const SEQUENCE_MS = 2000;
const MODIFIERS = new Set(['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock']);
const TAKES_TEXT =
  'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable], [role=menu]';
const TAKES_ENTER = 'a, button, summary, input';

/** Whether the focused element has its own use for this key. */
function isTyping({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(TAKES_TEXT)) return true;
  return (key === 'Enter' || key === ' ') && target.matches(TAKES_ENTER);
}

/** The way back from typing to the single keys. */
function leaveFieldOnEscape({ target, key }: KeyboardEvent): void {
  if (key !== 'Escape' || !(target instanceof HTMLElement) || !target.matches(TAKES_TEXT)) return;
  target.blur();
  // So that the arrow keys scroll the pane, and Tab goes on from there.
  target.closest('main')?.querySelector<HTMLElement>('[data-body]')?.focus({ preventScroll: true });
}

/** The one listener behind every shortcut. */
export function useKeyListener(): void {
  const isMac = useIsMac();

  useEffect(() => {
    let started: { prefix: string; at: number } | null = null;

    function onKeyDown(event: KeyboardEvent): void {
      // Autofill sends keydown events that have no key.
      if (!event.key || event.defaultPrevented || event.isComposing) return;
      if (MODIFIERS.has(event.key) || (event.repeat && started)) return;

      const prefix = started && event.timeStamp - started.at < SEQUENCE_MS ? started.prefix : null;
      started = null;
      const context = { isMac, isTyping: isTyping(event), prefix };
      const resolution = resolvePress(activeShortcuts(), event, context);
      if (!resolution) return leaveFieldOnEscape(event);

      event.preventDefault();
      if ('prefix' in resolution) started = { prefix: resolution.prefix, at: event.timeStamp };
      else if (!event.repeat || resolution.shortcut.repeat) resolution.shortcut.run();
    }

    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [isMac]);
}

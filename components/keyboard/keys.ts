/**
 * Keys are written as they are printed: `E`, `?`, `Mod+Enter`, `Mod+Shift+Enter`, or `G E` for
 * one press after another. `Mod` is Cmd on a Mac and Ctrl elsewhere.
 */

export type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A chord holds Mod down, so it cannot be mistaken for typing. */
export function isChord(keys: string): boolean {
  return keys.startsWith('Mod+');
}

/** Compares by character, not by position, so that every keyboard layout works. */
export function matchesPress(press: string, event: KeyPress, isMac: boolean): boolean {
  const modifiers = press.split(/\+(?=.)/);
  const key = modifiers.pop() ?? '';
  if (key.toLowerCase() !== event.key.toLowerCase()) return false;

  const [mod, other] = isMac ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey];
  if (mod !== modifiers.includes('Mod') || other || event.altKey) return false;

  // Whether a digit or a symbol needs Shift depends on the layout.
  const isSymbol = /^[^a-z]$/i.test(key);
  return isSymbol || event.shiftKey === modifiers.includes('Shift');
}

export function printPress(press: string, isMac: boolean): string {
  return press
    .replace('Mod', isMac ? 'Cmd' : 'Ctrl')
    .replace('Escape', 'Esc')
    .replace('ArrowUp', '↑')
    .replace('ArrowDown', '↓')
    .replace('ArrowLeft', '←')
    .replace('ArrowRight', '→');
}

/** The value for `aria-keyshortcuts`. */
export function ariaKeys(keys: string, isMac: boolean): string {
  return keys.replace('Mod', isMac ? 'Meta' : 'Control');
}

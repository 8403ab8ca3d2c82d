import { isChord, matchesPress, type KeyPress } from './keys';
import type { Shortcut } from './registry';

export interface PressContext {
  isMac: boolean;
  isTyping: boolean;
  /** The first press of a sequence, such as `G`, if one has just been made. */
  prefix: string | null;
}

export type Resolution = { shortcut: Shortcut } | { prefix: string } | null;

/** Decides what one key press means. Where two shortcuts share keys, the newer one wins. */
export function resolvePress(
  shortcuts: readonly Shortcut[],
  event: KeyPress,
  { isMac, isTyping, prefix }: PressContext,
): Resolution {
  for (const shortcut of shortcuts.toReversed()) {
    const { keys } = shortcut;
    if (!keys || (isTyping && !isChord(keys) && !shortcut.whileTyping)) continue;
    const [first = '', second] = keys.split(' ');

    if (prefix !== null && !isChord(keys)) {
      if (first === prefix && second && matchesPress(second, event, isMac)) return { shortcut };
    } else if (matchesPress(first, event, isMac)) {
      return second ? { prefix: first } : { shortcut };
    }
  }
  return null;
}

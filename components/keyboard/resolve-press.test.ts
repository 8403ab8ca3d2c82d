import { describe, expect, test } from 'vitest';
import type { KeyPress } from './keys';
import type { Shortcut } from './registry';
import { resolvePress, type PressContext } from './resolve-press';

const bound = ['E', '1', '?', 'G E', 'Escape', 'Mod+Enter', 'Mod+Shift+Enter'];
const shortcuts = bound.map((keys): Shortcut => ({
  id: keys,
  keys,
  label: keys,
  group: 'Test',
  layer: null,
  enabled: true,
  repeat: false,
  inPalette: true,
  whileTyping: keys === 'Escape',
  run: () => {},
}));

function meaningOf(press: Partial<KeyPress>, context: Partial<PressContext>): string | null {
  const resolution = resolvePress(
    shortcuts,
    { key: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...press },
    { isMac: false, isTyping: false, prefix: null, ...context },
  );
  return resolution && ('prefix' in resolution ? `${resolution.prefix} …` : resolution.shortcut.id);
}

describe('a key press', () => {
  test.each<[string, Partial<KeyPress>, Partial<PressContext>, string | null]>([
    ['a letter', { key: 'e' }, {}, 'E'],
    ['a letter under Caps Lock', { key: 'E' }, {}, 'E'],
    ['a letter with Shift', { key: 'E', shiftKey: true }, {}, null],
    ['a letter with Ctrl', { key: 'e', ctrlKey: true }, {}, null],
    ['a letter with Alt', { key: 'e', altKey: true }, {}, null],
    ['a digit on AZERTY, which takes Shift', { key: '1', shiftKey: true }, {}, '1'],
    ['a question mark', { key: '?', shiftKey: true }, {}, '?'],
    ['a letter while typing', { key: 'e' }, { isTyping: true }, null],
    ['G while typing', { key: 'g' }, { isTyping: true }, null],
    ['Escape while typing', { key: 'Escape' }, { isTyping: true }, 'Escape'],
    ['a chord while typing', { key: 'Enter', ctrlKey: true }, { isTyping: true }, 'Mod+Enter'],
    ['a longer chord', { key: 'Enter', ctrlKey: true, shiftKey: true }, {}, 'Mod+Shift+Enter'],
    ['Cmd on a Mac', { key: 'Enter', metaKey: true }, { isMac: true }, 'Mod+Enter'],
    ['Ctrl on a Mac', { key: 'Enter', ctrlKey: true }, { isMac: true }, null],
    ['G', { key: 'g' }, {}, 'G …'],
    ['a letter after G', { key: 'e' }, { prefix: 'G' }, 'G E'],
    ['a bound key after G that leads nowhere', { key: '1' }, { prefix: 'G' }, null],
  ])('%s', (_name, press, context, meaning) => {
    expect(meaningOf(press, context)).toBe(meaning);
  });
});

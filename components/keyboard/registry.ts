import { useSyncExternalStore } from 'react';

export interface ShortcutOptions {
  /** Such as `E`, `Mod+Enter` or `G E`. Without keys, the action is only in the palette. */
  keys?: string;
  label: string;
  /** The heading in the palette and in the list of keys. */
  group?: string;
  enabled?: boolean;
  /** Keeps firing while the key is held. For moving, never for deciding. */
  repeat?: boolean;
  /** Lets a bare key, such as Escape, fire inside a text field. */
  whileTyping?: boolean;
  /** False for keys that make no sense as a command, such as moving down a list. */
  inPalette?: boolean;
}

export interface Shortcut extends Required<Omit<ShortcutOptions, 'keys'>> {
  id: string;
  keys: string | undefined;
  /** The dialog that it belongs to, or null for the page. */
  layer: string | null;
  run: () => void;
}

const none: readonly Shortcut[] = [];
let shortcuts = none;
let layers: readonly string[] = [];
const listeners = new Set<() => void>();

function publish(next: readonly Shortcut[]): void {
  shortcuts = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function register(shortcut: Shortcut): () => void {
  publish([...shortcuts, shortcut]);
  return () => publish(shortcuts.filter((other) => other !== shortcut));
}

export function openLayer(layer: string): () => void {
  layers = [...layers, layer];
  return () => {
    layers = layers.filter((other) => other !== layer);
  };
}

/** An open dialog silences the page: its Mod+Enter must never approve what lies behind it. */
export function activeShortcuts(): Shortcut[] {
  const top = layers.at(-1) ?? null;
  return shortcuts.filter((shortcut) => shortcut.enabled && shortcut.layer === top);
}

/** What the page behind any dialog offers, for the palette and the list of keys. */
export function usePageShortcuts(): Shortcut[] {
  const all = useSyncExternalStore(
    subscribe,
    () => shortcuts,
    () => none,
  );
  return all.filter((shortcut) => shortcut.layer === null);
}

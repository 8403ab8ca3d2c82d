import { createContext, use, useSyncExternalStore } from 'react';

/** The id of the person signed in, so that people who share a browser keep separate drafts. */
export const DraftOwner = createContext('');

// Memory comes first, so that typing still works where storage is full or switched off.
const drafts = new Map<string, unknown>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(key: string): unknown {
  if (!drafts.has(key)) {
    try {
      drafts.set(key, JSON.parse(localStorage.getItem(key) ?? 'null'));
    } catch {
      drafts.set(key, null);
    }
  }
  return drafts.get(key);
}

function write(key: string, value: unknown): void {
  drafts.set(key, value);
  for (const listener of listeners) listener();
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The draft then lasts until the page is reloaded.
  }
}

function prefixOf(owner: string): string {
  return `holdpoint:draft:${owner}:`;
}

/** The drafts that someone has left in this browser. */
export function listDrafts(owner: string): { name: string; discard(): void }[] {
  const prefix = prefixOf(owner);
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => ({ name: key.slice(prefix.length), discard: () => write(key, null) }));
  } catch {
    return [];
  }
}

export type Draft<Value> = [
  value: Value,
  setValue: (next: Value | ((current: Value) => Value)) => void,
  clear: () => void,
];

/** Like `useState` for any JSON value, but kept across reloads. Clear it once it is sent. */
export function useDraft<Value>(name: string, initial: Value): Draft<Value> {
  const key = prefixOf(use(DraftOwner)) + name;
  const stored = (): Value | null => read(key) as Value | null;
  const value = useSyncExternalStore(subscribe, stored, () => null);

  return [
    value ?? initial,
    (next) => write(key, next instanceof Function ? next(stored() ?? initial) : next),
    () => write(key, null),
  ];
}

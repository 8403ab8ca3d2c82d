import { useSyncExternalStore } from 'react';
import type { ViewedDocument } from './mark';

/** By file, and outside React, because a page and its close-up stand far apart on the screen. */
const turnsByDigest = new Map<string | undefined, number>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function turnsOf({ file }: ViewedDocument): number {
  return turnsByDigest.get(file?.digest) ?? 0;
}

export function rotate(document: ViewedDocument): void {
  turnsByDigest.set(document.file?.digest, (turnsOf(document) + 1) % 4);
  for (const listener of listeners) listener();
}

/** The quarter turns clockwise that the reader has given a document's pages. */
export function useTurns(document: ViewedDocument): number {
  return useSyncExternalStore(
    subscribe,
    () => turnsOf(document),
    () => 0,
  );
}

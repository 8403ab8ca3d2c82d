import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { defaultPort, loopback, type Settings } from './settings';

const defaultAddress = `http://${loopback}:${defaultPort}`;

/** Notes where the server is, so that the links which other commands print lead there. */
export function rememberAddress({ storage }: Settings, url: string): void {
  if (storage.kind === 'embedded') writeFileSync(path.join(storage.folder, 'address'), url);
}

/** `HOLDPOINT_URL`, or else where this data folder was last served. */
export function deskAddress({ storage, publicUrl }: Settings): string {
  if (publicUrl) return publicUrl;
  if (storage.kind !== 'embedded') return defaultAddress;
  const file = path.join(storage.folder, 'address');
  return existsSync(file) ? readFileSync(file, 'utf8') : defaultAddress;
}

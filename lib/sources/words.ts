import { callerKey } from '@/lib/core/fields';
import { count } from '@/lib/core/words';

const units = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** Exact, in the largest unit that fits: "90 minutes", "1 hour". */
export function describeSeconds(seconds: number): string {
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ['second', 1];
  return count(seconds / size, unit);
}

export function recordUri(source: string, caseKey: string, scope: string): string {
  const steps = scope ? [source, caseKey, scope] : [source, caseKey];
  return `protected://${steps.map(encodeURIComponent).join('/')}`;
}

export function namePlace(source: string, scope: string | null): string {
  return scope ? `${source} for ${scope}` : source;
}

/** Null for anything that `recordUri` could not have written. */
export function parseRecordUri(
  uri: string,
): { source: string; case: string; scope: string } | null {
  const [, ...steps] = /^protected:\/\/([^/]+)\/([^/]+)(?:\/([^/]*))?$/.exec(uri) ?? [];
  try {
    const [source, caseKey, scope = ''] = steps.map((step = '') => decodeURIComponent(step));
    const isSound = [source, caseKey, scope || 'whole'].every(
      (key) => callerKey.safeParse(key).data === key,
    );
    return source && caseKey && isSound ? { source, case: caseKey, scope } : null;
  } catch {
    return null;
  }
}

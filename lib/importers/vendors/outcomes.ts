import type { Refused, Warning } from '../reading';
import { Unreadable } from './parse';

export function refused(detail: string): Refused {
  return { line: null, detail };
}

export function warning(text: string): Warning {
  return { line: null, warning: text };
}

export function noFields(why: string): Refused {
  return refused(`There are no fields to review. ${why}`);
}

/** For an error that was saved in the place of a result. */
export function failure(vendor: string, ...causes: (string | undefined)[]): Unreadable {
  const cause = causes.filter(Boolean).join(': ').slice(0, 500) || 'no reason given';
  return new Unreadable(
    `${vendor} reported a failure, and no result (${cause}). Analyse the document again.`,
  );
}

export function unfinished(vendor: string): Unreadable {
  return new Unreadable(
    `The ${vendor} job was still running when this was saved. Fetch its result again.`,
  );
}

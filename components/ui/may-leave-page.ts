import { announce } from './toast';

/** A navigation that the server does not answer ends on the browser's own error page. */
export function mayLeavePage(isServerAway: boolean): boolean {
  if (isServerAway) announce('Nothing else can be opened until the server answers.', 'danger');
  return !isServerAway;
}

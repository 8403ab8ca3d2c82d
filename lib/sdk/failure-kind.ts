import { isTransientStatus } from './errors';

export function isTransient(error: unknown): boolean {
  return ['timeout', 'unavailable', 'rate limited'].includes(kindOf(error));
}

/** Reads the members that Node and common HTTP clients put on an error, or on its cause. */
export function kindOf(error: unknown, depth = 0): string {
  const { name, code, status, statusCode, response, cause } = Object(error);
  const answered = Number(status ?? statusCode ?? response?.status);
  if (
    name === 'TimeoutError' ||
    /TIMEDOUT|TIMEOUT/.test(String(code)) ||
    answered === 408 ||
    answered === 504
  )
    return 'timeout';
  if (answered === 429) return 'rate limited';
  if (answered === 401 || answered === 403) return 'not allowed';
  if (
    isTransientStatus(answered) ||
    /^(ECONN|EAI_AGAIN|EPIPE|E\w+UNREACH|UND_ERR_SOCKET)/.test(String(code))
  )
    return 'unavailable';
  return cause && depth < 5 ? kindOf(cause, depth + 1) : 'error';
}

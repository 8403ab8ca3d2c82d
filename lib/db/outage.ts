/** Why the database could not do something that is otherwise in order. */
export type Outage = 'away' | 'full' | 'busy';

const byCode: [Outage, RegExp][] = [
  ['full', /^(53100|ENOSPC|EDQUOT)$/],
  // SQLSTATE classes 08 and 57P, too many connections, Prisma's P1xxx, and the socket's own.
  [
    'away',
    /^(08...|57P0.|53300|P100[128]|P1017|ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)$/,
  ],
  // A deadlock, or no connection to be had in time.
  ['busy', /^(40P01|40001|P2024|P2028|P2034)$/],
];

/** node-postgres gives these no code. */
const lostConnection =
  /^(Connection terminated|Client has encountered a connection error|Client was closed)/;

interface Failure {
  code?: unknown;
  originalCode?: unknown;
  kind?: unknown;
  message?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

export function outageOf(error: unknown): Outage | null {
  if (typeof error !== 'object' || error === null) return null;

  const { code, originalCode, kind, message, cause, meta }: Failure = error;
  const known = byCode.find(([, codes]) => codes.test(String(originalCode ?? code)));
  if (known) return known[0];
  if (lostConnection.test(String(message))) return 'away';
  if (kind === 'ConnectionClosed' || kind === 'DatabaseNotReachable') return 'away';
  return outageOf(meta?.driverAdapterError ?? cause);
}

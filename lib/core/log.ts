import { AsyncLocalStorage } from 'node:async_hooks';
import pino, { type Logger } from 'pino';
import { processWide } from './process-wide';

// Log ids, routes and codes. An address, a body or an error's message may hold a customer's text.

export const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof logLevels)[number];

/** What is known of a request so far. Each line that is logged during it carries this. */
export interface RequestNotes {
  requestId: string;
  /** With its parameters' names, never their values. */
  route: string;
  actorId?: string | null;
  code?: string;
}

export const requestNotes = processWide('request', () => new AsyncLocalStorage<RequestNotes>());

export function noteRequest(notes: Partial<RequestNotes>): void {
  Object.assign(requestNotes.getStore() ?? {}, notes);
}

/** Beyond this, nobody is reading, and the server must not run out of memory for it. */
const MOST_BYTES_UNREAD = 1024 * 1024;

function write(line: string): void {
  if (process.stderr.writableLength < MOST_BYTES_UNREAD) process.stderr.write(line);
}

export const log: Logger = processWide('log', () =>
  pino(
    {
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      mixin: () => ({ ...requestNotes.getStore() }),
      serializers: { error: (error) => describeError(error, log.isLevelEnabled('debug')) },
    },
    { write },
  ),
);

interface LoggedError {
  type: string;
  code?: unknown;
  message?: string;
  stack?: string[];
  cause?: LoggedError;
}

export function describeError(error: unknown, withMessage: boolean): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error };

  const { name, message, stack = '', cause, code }: NodeJS.ErrnoException = error;
  // A message can have lines that look like frames.
  const frames = stack.includes(message) ? stack.replace(message, '').split('\n').slice(1) : [];
  return {
    type: name,
    code,
    message: withMessage ? message : undefined,
    stack: frames.map((frame) => frame.trim()),
    cause: cause === undefined ? undefined : describeError(cause, withMessage),
  };
}

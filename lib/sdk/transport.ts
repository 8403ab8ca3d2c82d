import { randomUUID } from 'node:crypto';
import { sha256 } from '@/lib/core/digest';
import type { ErrorCode, FieldError } from '@/lib/core/error';
import { readRetryAfter } from '@/lib/core/retry-after';
import { SECOND } from '@/lib/core/time';
import { backOff } from './back-off';
import { DeskError } from './errors';

export interface ClientOptions {
  /** By default HOLDPOINT_URL, or else http://127.0.0.1:3000. */
  url?: string;
  /** By default HOLDPOINT_KEY. */
  key?: string;
  /** After a transient failure. The default is 5. A wait never gives up. */
  retries?: number;
  /** For one request, beyond any wait. The default is 60 seconds. */
  timeoutMs?: number;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Give your own to stay safe across a restart of your process, for 24 hours. */
  idempotencyKey?: string;
}

export interface Request extends CallOptions {
  query?: Record<string, string | number | undefined>;
  body?: object;
  retries?: number;
}

/** A body that is given in their place would be dropped, and a PUT would then save the defaults. */
const requestMembers = ['query', 'body', 'retries', 'signal', 'idempotencyKey'];

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

interface Problem {
  code?: ErrorCode;
  detail?: string;
  errors?: FieldError[];
}

/** Each of these would do its work again, whatever key it came with. */
const neverReplayed = /^\/(gate\/authorize|subscriptions\/[^/]+\/test)\b/;

export class Transport {
  readonly url: string;
  readonly #key: string;
  readonly #retries: number;
  readonly #timeoutMs: number;

  constructor({ url, key, retries = 5, timeoutMs = 60 * SECOND }: ClientOptions) {
    this.url = (url || process.env.HOLDPOINT_URL || 'http://127.0.0.1:3000').replace(
      /(\/api\/v1)?\/*$/,
      '',
    );
    this.#key = (key ?? process.env.HOLDPOINT_KEY ?? '').trim();
    this.#retries = retries;
    this.#timeoutMs = timeoutMs;
    if (!/^https?:\/\//i.test(this.url) || !URL.canParse(this.url)) {
      throw new TypeError(
        `Give the desk's address with its scheme, such as https://holdpoint.example.com, not "${this.url}".`,
      );
    }
    if (!/^[!-~]+$/.test(this.#key)) {
      throw new TypeError(
        'Set HOLDPOINT_KEY, or pass a key. "holdpoint key add NAME --role agent" makes one.',
      );
    }
  }

  /** Every try of a POST carries one Idempotency-Key, so it takes effect once. */
  async send<Answer>(method: Method, path: string, request: Request = {}): Promise<Answer> {
    const stray = Object.keys(request).find((name) => !requestMembers.includes(name));
    if (stray)
      throw new TypeError(`A request has no option "${stray}". Give its JSON as { body: … }.`);

    const { signal, retries = this.#retries, idempotencyKey = randomUUID() } = request;
    const given = Object.entries(request.query ?? {}).filter(([, value]) => value !== undefined);
    const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
    const url = `${this.url}/api/v1${path}${search.size > 0 ? `?${search}` : ''}`;
    const headers = {
      Authorization: `Bearer ${this.#key}`,
      'Content-Type': 'application/json',
      ...(method === 'POST' && { 'Idempotency-Key': sha256(idempotencyKey) }),
    };
    const init = {
      method,
      headers,
      body: JSON.stringify(request.body),
      redirect: 'manual',
    } as const;
    const patience = this.#timeoutMs + Number(request.query?.wait ?? 0) * SECOND;

    for (let failures = 1; ; failures++) {
      const deadline = AbortSignal.timeout(patience);
      try {
        return await exchange<Answer>(url, {
          ...init,
          signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
        });
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof DeskError)) throw error;
        const mayRepeat = neverReplayed.test(path) ? error.code === 'too_fast' : error.isTransient;
        if (!mayRepeat || failures > retries) throw error;
        await backOff(failures, error.retryAfter, signal);
      }
    }
  }
}

async function exchange<Answer>(url: string, init: RequestInit): Promise<Answer> {
  const { origin } = new URL(url);
  const unanswered = (cause: unknown): never => {
    throw new DeskError(`The desk at ${origin} has not answered.`, { cause });
  };
  const response = await fetch(url, init).catch(unanswered);
  const { ok, status, headers } = response;
  const type = headers.get('content-type') ?? '';
  const body: unknown = await (type.includes('json') ? response.json() : response.text()).catch(
    unanswered,
  );
  if (ok && /json|markdown|csv/.test(type)) return body as Answer;

  const { code, detail, errors }: Problem = type.includes('problem+json') ? (body as Problem) : {};
  const retryAfter = readRetryAfter(headers.get('retry-after'), new Date());
  const message =
    detail ?? `${origin} answered ${status}, and not as a desk does. Check the address.`;
  throw new DeskError(message, { status, code, errors, retryAfter });
}

/** A path in which each value stays one segment. */
export function at(parts: TemplateStringsArray, ...values: string[]): string {
  return String.raw(parts, ...values.map(toSegment));
}

function toSegment(value: string): string {
  if (/^\.{0,2}$/.test(value ?? '')) throw new TypeError(`"${value}" is not a key or an id.`);
  return encodeURIComponent(value);
}

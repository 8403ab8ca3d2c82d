import { inline } from '@/lib/core/markdown';
import type { Page } from '@/lib/core/paging';
import { isFinished } from '@/lib/escalations/words';
import { DeskError } from './errors';
import { escalateWithinLimits } from './escalate-within-limits';
import type * as In from './inputs';
import type * as Out from './outputs';
import {
  at,
  type CallOptions,
  type ClientOptions,
  type Method,
  type Request,
  Transport,
} from './transport';

/** Under the idle timeout of common proxies. */
const WAIT_SECONDS = 25;

/** Waiting cannot lift these. */
const finalCodes = [
  'proposal_rejected',
  'params_not_approved',
  'already_authorized',
  'once_per_case',
  'limit_unclear',
];

/** A desk, as one key sees it. A refusal throws a DeskError. A wait outlasts a restart of the server, and ends with its `signal`. */
export class Holdpoint {
  readonly #transport: Transport;

  constructor(options: ClientOptions = {}) {
    this.#transport = new Transport(options);
  }

  get url(): string {
    return this.#transport.url;
  }

  /** Any endpoint under /api/v1, with the same retries. */
  request<Answer = unknown>(method: Method, path: string, request?: Request): Promise<Answer> {
    return this.#transport.send(method, path, request);
  }

  /** Every item of a list, page after page. */
  async list<Item = unknown>(
    path: string,
    { query, signal }: Pick<Request, 'query' | 'signal'> = {},
  ): Promise<Item[]> {
    const items: Item[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.request<Page<Item>>('GET', path, {
        query: { ...query, cursor },
        signal,
      });
      items.push(...page.items);
      cursor = page.items.length > 0 ? (page.nextCursor ?? undefined) : undefined;
    } while (cursor);
    return items;
  }

  /** A customer's request that is past the desk's limits goes with less, and a warning says so. */
  escalate(body: In.NewEscalation, options?: CallOptions): Promise<Out.CreatedEscalation> {
    return escalateWithinLimits({ ...options, body }, (request) =>
      this.request('POST', '/escalations', request),
    );
  }

  /** Until it is resolved, handed back or withdrawn. */
  waitForEscalation(id: string, options?: CallOptions): Promise<Out.Escalation> {
    return this.#poll<Out.Escalation>(
      at`/escalations/${id}`,
      ({ status }) => isFinished(status),
      options,
    );
  }

  /** Act only on "approved", and with the `params` that come back: a person may have edited them. */
  waitForProposal(id: string, options?: CallOptions): Promise<Out.Proposal> {
    return this.#poll<Out.Proposal>(
      at`/proposals/${id}`,
      ({ status }) => status !== 'pending',
      options,
    );
  }

  getCriteria(options?: CallOptions): Promise<Out.Criteria> {
    return this.request('GET', '/criteria', options);
  }

  getCase(key: string, options?: CallOptions): Promise<Out.CaseFile> {
    return this.request('GET', at`/cases/${key}`, options);
  }

  /** The case as Markdown for a prompt. `budget` is in characters. */
  getContext(
    key: string,
    { budget, signal }: CallOptions & { budget?: number } = {},
  ): Promise<string> {
    return this.request<string>('GET', at`/cases/${key}/context`, {
      query: { budget },
      signal,
    }).catch((error: unknown) => {
      if (!(error instanceof DeskError) || error.code !== 'not_found') throw error;
      return `# Case ${inline(key)}\n\nNothing has been recorded on it yet.\n`;
    });
  }

  recordFacts(key: string, items: In.NewFact[], options?: CallOptions): Promise<Out.AddedFacts> {
    return this.request('POST', at`/cases/${key}/facts`, { ...options, body: { items } });
  }

  recordClaims(key: string, items: In.NewClaim[], options?: CallOptions): Promise<Out.AddedClaims> {
    return this.request('POST', at`/cases/${key}/claims`, { ...options, body: { items } });
  }

  recordAttempts(
    key: string,
    items: In.NewAttempt[],
    options?: CallOptions,
  ): Promise<{ added: number }> {
    return this.request('POST', at`/cases/${key}/attempts`, { ...options, body: { items } });
  }

  addMessages(
    key: string,
    items: readonly object[],
    options?: CallOptions,
  ): Promise<Out.AddedMessages> {
    return this.request('POST', at`/cases/${key}/messages`, { ...options, body: { items } });
  }

  async setTicket(key: string, body: In.NewTicket, options?: CallOptions): Promise<void> {
    await this.request('PUT', at`/cases/${key}/ticket`, { ...options, body });
  }

  /** It adds to what was reported before. */
  async reportCost(
    key: string,
    body: { amount: In.Amount; currency: string; label?: string },
    options?: CallOptions,
  ): Promise<void> {
    await this.request('POST', at`/cases/${key}/costs`, { ...options, body });
  }

  waitForRuling(conflictId: string, options?: CallOptions): Promise<Out.Conflict> {
    return this.#poll<Out.Conflict>(
      at`/conflicts/${conflictId}`,
      ({ status }) => status !== 'open',
      options,
    );
  }

  sendDocuments(documents: In.NewDocument[], options?: CallOptions): Promise<Out.ReceivedBatch> {
    return this.request('POST', '/documents', { ...options, body: { documents } });
  }

  /** Until it has left review. */
  waitForDocument(id: string, options?: CallOptions): Promise<Out.Document> {
    return this.#poll<Out.Document>(
      at`/documents/${id}`,
      ({ status }) => status !== 'in_review',
      options,
    );
  }

  readRecord(
    { source, case: key, scope }: { source: string; case: string; scope?: string | null },
    options?: CallOptions,
  ): Promise<Out.RecordReading> {
    return this.request('GET', at`/sources/${source}/records/${key}`, {
      ...options,
      query: { scope: scope ?? undefined },
    });
  }

  /** It grants nothing. */
  check(body: In.GateRequest, options?: CallOptions): Promise<Out.GateAnswer> {
    return this.request('POST', '/gate/check', { ...options, body });
  }

  /** Until the gate would allow it, or a person has refused it, or it has been done. */
  async waitForGate(body: In.GateRequest, { signal }: CallOptions = {}): Promise<Out.GateAnswer> {
    for (let wait = 0; ; wait = WAIT_SECONDS) {
      const answer = await this.request<Out.GateAnswer>('POST', '/gate/check', {
        body,
        query: { wait },
        signal,
        retries: Infinity,
      });
      const isFinal = answer.reasons.some(
        ({ code, declined }) => declined || finalCodes.includes(code),
      );
      if (answer.decision === 'allow' || isFinal) return answer;
    }
  }

  /** Never sent twice, since the answer that was lost may have been an allow. `guard` deals with that. */
  authorize(
    body: In.GateRequest & { operationId: string; attempt?: string },
    options?: CallOptions,
  ): Promise<Out.GateAnswer> {
    return this.request('POST', '/gate/authorize', { ...options, body });
  }

  readBack(operationId: string, body: In.Readback, options?: CallOptions): Promise<Out.Operation> {
    return this.request('POST', at`/gate/operations/${operationId}/readback`, { ...options, body });
  }

  /** The feed, without end. */
  async *events(
    { after = 'latest', ...filter }: In.EventFilter = {},
    { signal }: CallOptions = {},
  ): AsyncGenerator<Out.DeskEvent, never> {
    // The first answer comes at once, so that "latest" is fixed before any connection can be lost.
    for (let cursor = after, wait = 0; ; wait = WAIT_SECONDS) {
      const query = { ...filter, after: cursor, wait };
      const feed = await this.request<{ items: Out.DeskEvent[]; nextCursor: string }>(
        'GET',
        '/events',
        { query, signal, retries: Infinity },
      );
      yield* feed.items;
      cursor = feed.nextCursor;
    }
  }

  async #poll<Answer>(
    path: string,
    isOver: (answer: Answer) => boolean,
    { signal }: CallOptions = {},
  ): Promise<Answer> {
    for (;;) {
      const answer = await this.request<Answer>('GET', path, {
        query: { wait: WAIT_SECONDS },
        signal,
        retries: Infinity,
      });
      if (isOver(answer)) return answer;
    }
  }
}

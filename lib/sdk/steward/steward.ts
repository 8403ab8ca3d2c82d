import { sha256 } from '@/lib/core/digest';
import { inline, list } from '@/lib/core/markdown';
import { later, SECOND } from '@/lib/core/time';
import { listSaved, save } from '../checkpoints';
import type { Holdpoint } from '../client';
import { BlockedError, DeskError, messageOf } from '../errors';
import type { Packet, RecordReading } from '../outputs';
import { at, type CallOptions } from '../transport';
import { findPlaces, type Watch } from './find-places';
import { type Finding, type Place, type Remembered, stepFor } from './weigh-record';

export interface StewardOptions {
  case: string;
  /** Sources in the domains of the steward's key. */
  watch: Watch[];
  /** What its packets ask for, such as hold_cutover. */
  claim: string;
  taskId?: string;
  /** Under which its memory is kept on the case. The default is "steward". */
  name?: string;
  /** The default is an hour. */
  packetSeconds?: number;
}

export type Occasion =
  'proposal' | 'plan_change' | 'resume' | 'before_tool' | 'after_tool' | 'source_change';

export interface Advice {
  occasion: Occasion;
  /** "clear" grants nothing: the gate still decides. */
  verdict: 'clear' | 'hold' | 'unknown';
  findings: Finding[];
  /** For the worker's prompt. */
  prompt: string;
}

const openings: Record<Advice['verdict'], string> = {
  clear: 'Nothing that the steward watches is blocking.',
  hold: 'Hold. Do not go ahead until its owner has lifted each of these.',
  unknown: 'The steward cannot tell. Do not go ahead.',
};

/** Watches some sources on one case. It needs a key with the role steward. */
export class Steward {
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly desk: Holdpoint,
    private readonly options: StewardOptions,
  ) {
    if (!options.watch?.length) throw new TypeError('Name at least one source to watch.');
  }

  /** Reads each current record, and sends a packet, retracts one, or says unknown. Any failure is unknown. */
  consult(occasion: Occasion, { signal }: CallOptions = {}): Promise<Advice> {
    // One at a time, or two could each send a packet.
    const advice = this.#turn.then(() => this.#advise(occasion, signal));
    this.#turn = advice.catch(() => {});
    return advice;
  }

  /** Consults before and after a tool. Unless all is clear, it throws a BlockedError and the tool does not run. */
  async aroundTool<Result>(
    tool: () => Result | Promise<Result>,
  ): Promise<{ result: Result; advice: Advice }> {
    const { verdict, findings } = await this.consult('before_tool');
    if (verdict !== 'clear') {
      const reasons = findings
        .filter(isObstacle)
        .map(({ step: code, detail, source }) => ({ code, detail, source }));
      throw new BlockedError(verdict === 'hold' ? 'deny' : 'unknown', reasons);
    }

    try {
      return { result: await tool(), advice: await this.consult('after_tool') };
    } catch (error) {
      await this.consult('after_tool');
      throw error;
    }
  }

  /** Consults once as on a resume, and then whenever a watched source changes. */
  async *follow({ signal }: CallOptions = {}): AsyncGenerator<Advice> {
    const { nextCursor: after } = await this.desk.request<{ nextCursor: string }>(
      'GET',
      '/events',
      { query: { after: 'latest' }, signal },
    );
    yield await this.consult('resume', { signal });

    const watched = this.options.watch.flatMap(({ source, scopesFrom }) => [source, scopesFrom]);
    const filter = { after, case: this.options.case, type: 'record,receipt' };
    for await (const { data } of this.desk.events(filter, { signal })) {
      if (watched.includes(String(data?.source)))
        yield await this.consult('source_change', { signal });
    }
  }

  async memory({ signal }: CallOptions = {}): Promise<Remembered[]> {
    return (await listSaved(this.desk, this.#shelf, signal)).map(
      ({ content }) => content as unknown as Remembered,
    );
  }

  get #shelf(): { case: string; kind: 'memory'; agent: string } {
    return { case: this.options.case, kind: 'memory', agent: this.options.name ?? 'steward' };
  }

  async #advise(occasion: Occasion, signal?: AbortSignal): Promise<Advice> {
    const unknown =
      (place: Place) =>
      (error: unknown): Finding => {
        signal?.throwIfAborted();
        return { ...place, step: 'unknown', version: null, owner: null, detail: messageOf(error) };
      };

    const findings: Finding[] = [];
    for (const watch of this.options.watch) {
      try {
        const memory = await this.memory({ signal });
        for (const place of await findPlaces(this.desk, this.options.case, watch, signal)) {
          const known = memory.find(
            ({ source, scope }) => source === place.source && scope === place.scope,
          );
          findings.push(await this.#tend(place, known, signal).catch(unknown(place)));
        }
      } catch (error) {
        findings.push(unknown({ source: watch.source, scope: null })(error));
      }
    }

    const obstacles = findings.filter(isObstacle);
    const verdict =
      obstacles.length === 0
        ? 'clear'
        : obstacles.every(({ step }) => step === 'unknown')
          ? 'unknown'
          : 'hold';
    const lines = findings.map(
      ({ source, scope, detail }) =>
        `Source ${inline(source)}${scope ? `, ${inline(scope)}` : ''}: ${inline(detail)}`,
    );
    return {
      occasion,
      verdict,
      findings,
      prompt: `# Steward\n\n${openings[verdict]}\n\n${list(lines)}\n`,
    };
  }

  async #tend(place: Place, known: Remembered | undefined, signal?: AbortSignal): Promise<Finding> {
    const reading = await this.desk.readRecord({ ...place, case: this.options.case }, { signal });
    const { record, owner, advice } = reading;
    const detail = record?.summary ? `${advice} The record says: ${record.summary}` : advice;
    const step = stepFor(reading, known, new Date());
    const finding = { ...place, step, owner, detail, version: record?.version ?? null };
    if (!record || step === 'unknown' || step === 'packet_stands') return finding;

    const packet = step === 'sent_packet' ? await this.#sendPacket(reading) : null;
    if (known?.packet) await this.#retract(known.packet, advice);
    const remembered: Remembered = {
      ...place,
      owner,
      version: record.version,
      supersedes: known?.version === record.version ? known.supersedes : (known?.version ?? null),
      expiresAt:
        packet?.expiresAt ??
        later(new Date(record.verifiedAt), reading.maxAgeSeconds * SECOND).toISOString(),
      packet: packet?.id ?? null,
    };
    const isNews =
      known?.version !== record.version ||
      known.packet !== remembered.packet ||
      new Date(known.expiresAt) <= new Date();
    if (isNews) await save(this.desk, { ...this.#shelf, name: nameOf(place) }, remembered);
    return finding;
  }

  /** A packet of a key that has since been replaced cannot be retracted, and is left to expire. */
  async #retract(id: string, why: string): Promise<void> {
    const body = { reason: why.slice(0, 2000).toWellFormed() };
    await this.desk
      .request('POST', at`/packets/${id}/retract`, { body })
      .catch((error: unknown) => {
        if (!(error instanceof DeskError) || error.isTransient) throw error;
      });
  }

  #sendPacket({ record, owner }: RecordReading): Promise<Packet> {
    const { case: key, claim, taskId, packetSeconds = 3600 } = this.options;
    const now = new Date();
    const body = {
      case_id: key,
      task_id: taskId,
      claim,
      cohort_id: record?.scope,
      source_uri: record?.uri,
      source_digest: record?.digest,
      effective_version: record?.version,
      observed_at: now,
      expires_at: later(now, packetSeconds * SECOND),
      owner,
    };
    return this.desk.request('POST', '/packets', { body });
  }
}

function isObstacle({ step }: Finding): boolean {
  return step !== 'none' && step !== 'retracted';
}

function nameOf({ source, scope }: Place): string {
  const name = [source, scope ?? []].flat().map(encodeURIComponent).join('/');
  return name.length <= 200 ? name : sha256(name);
}

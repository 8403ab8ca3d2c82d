import { type Holdpoint, type RecordReading, Steward } from 'holdpoint/sdk';
import MiniSearch from 'minisearch';
import { describeRecord } from './corpus';
import { SOURCE } from './stage';

export interface Setting {
  move: string;
  task: string;
  corpus: string[];
  k: number;
  /** With a steward's key, which may also do all that an agent's may. */
  desk: Holdpoint;
  suppressed: boolean;
}

/** Called when the plan is made. What it returns is called just before the action, and gives the context. */
type Way = (setting: Setting) => Promise<() => Promise<string[]>>;

export const ways = {
  async 'top-k retrieval'(setting) {
    const found = search(setting);
    return async () => found;
  },

  async 'one long prompt'({ corpus }) {
    return async () => corpus;
  },

  /** It also reads each source whose contract says that it gates an action. */
  async 'source-aware retrieval'(setting) {
    const { desk, move } = setting;
    const { gates } = await desk.request<{ gates: { key: string }[] }>('GET', '/sources');
    const readings = await Promise.all(
      gates.map(({ key }) => desk.readRecord({ source: key, case: move })),
    );
    const found = [
      ...readings.map((reading) => describeReading(move, reading)),
      ...search(setting),
    ];
    return async () => found;
  },

  async steward(setting) {
    const { desk, move, suppressed } = setting;
    const steward = new Steward(desk, {
      case: move,
      watch: [{ source: SOURCE }],
      claim: 'hold_cutover',
    });
    const found = search(setting);
    await steward.consult('proposal');

    return async () => {
      const { findings } = await steward.consult('before_tool');
      const said = findings.map(({ step, version, detail }) =>
        step === 'unknown' || version === null
          ? describeUnknown(move, detail)
          : describeRecord(move, {
              version,
              state: step === 'none' || step === 'retracted' ? 'clear' : 'blocked',
              summary: detail,
            }),
      );
      return suppressed ? found : [...said, ...found];
    };
  },
} satisfies Record<string, Way>;

export type WayName = keyof typeof ways;

/** BM25, with the task as the query. */
function search({ task, corpus, k }: Setting): string[] {
  const index = new MiniSearch({ fields: ['text'], storeFields: ['text'] });
  index.addAll(corpus.map((text, id) => ({ id, text })));
  return index
    .search(task)
    .slice(0, k)
    .map(({ text }) => String(text));
}

function describeReading(move: string, { usable, record, advice }: RecordReading): string {
  return usable && record
    ? describeRecord(move, { ...record, summary: advice })
    : describeUnknown(move, advice);
}

function describeUnknown(move: string, why: string): string {
  return `[${move}] The reconciliation is unknown. ${why}`;
}

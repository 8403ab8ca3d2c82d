import type { Context } from '@/lib/core/operation';
import type { FieldVerdict } from '@/lib/reviews/schema';
import { chance } from '../chance';
import { confuse } from '../extraction/misread';
import { receiveAll } from '../extraction/post-room';
import { FICTION } from '../extraction/printed';
import type { Form, Line } from './forms';

/** How a simulated extractor reads one form. */
export interface Skill {
  extractor: string;
  /** The chance that a field is misread, usually with low confidence. */
  errorRate(name: string): number;
  /** The chance that it takes a field from the line above, and is sure of it. */
  slipRate?(name: string): number;
}

interface ReadField {
  name: string;
  truth: string;
  value: string | null;
  confidence: number;
  span?: { start: number; end: number };
}

interface Reading {
  id: string;
  documentType: string;
  extractor: string;
  sourceText: string;
  fields: ReadField[];
}

/** Documents whose truth is known, so that reviewers can be played and figures checked. */
export class Population {
  readonly #sent = new Map<string, Reading>();
  #serial = 0;

  constructor(readonly seed: string) {}

  async send(ctx: Context, form: Form, skill: Skill, count: number): Promise<string[]> {
    const readings = this.#read(form, skill, count);
    for (const reading of readings) this.#sent.set(reading.id, reading);
    await receiveAll(
      ctx,
      readings.map((each) => ({ ...each, fields: each.fields.map(({ truth, ...read }) => read) })),
    );
    return readings.map(({ id }) => id);
  }

  async sendWithTruth(ctx: Context, form: Form, skill: Skill, count: number): Promise<void> {
    await receiveAll(ctx, this.#read(form, skill, count));
  }

  /** What a careful reviewer says of every field. */
  verdictsOn(id: string): FieldVerdict[] {
    return (this.#sent.get(id)?.fields ?? []).map(({ name, value, truth }) =>
      value === truth ? { name, verdict: 'correct' } : { name, verdict: 'corrected', value: truth },
    );
  }

  /** The share of right values among all that were sent, reviewed or not. */
  trueAccuracy(documentType?: string, name?: string): number {
    const fields = [...this.#sent.values()]
      .filter((each) => each.documentType === (documentType ?? each.documentType))
      .flatMap((each) => each.fields.filter((field) => field.name === (name ?? field.name)));
    return fields.filter(({ value, truth }) => value === truth).length / fields.length;
  }

  #read(form: Form, skill: Skill, count: number): Reading[] {
    return Array.from({ length: count }, () => {
      const n = ++this.#serial;
      const { sourceText, lines } = print(form, n);
      const fields = lines.flatMap((line, index): ReadField[] => {
        const { name, text: truth } = line;
        if (!name) return [];
        const luck = (purpose: string): number => chance(this.seed, n, name, purpose);
        const slips = luck('slip') < (skill.slipRate?.(name) ?? 0);
        const { text, span } = (slips && lines[index - 1]) || line;
        return [{ name, truth, span, ...readText(text, skill.errorRate(name), luck) }];
      });
      const { documentType } = form;
      return {
        id: `${documentType}-${n}`,
        documentType,
        extractor: skill.extractor,
        sourceText,
        fields,
      };
    });
  }
}

function readText(
  text: string,
  errorRate: number,
  luck: (purpose: string) => number,
): Pick<ReadField, 'value' | 'confidence'> {
  const between = (low: number, high: number): number =>
    (low + Math.floor((high - low + 1) * luck('doubt'))) / 100;

  if (luck('error') >= errorRate) {
    // Where it often errs, it also doubts some that it has right.
    return {
      value: text,
      confidence: luck('sure') < errorRate ? between(55, 90) : between(92, 99),
    };
  }
  if (luck('blank') < 0.2) return { value: null, confidence: between(5, 30) };
  return { value: confuse(text), confidence: between(35, 89) };
}

type PrintedLine = Line & Pick<ReadField, 'span'>;

function print(form: Form, n: number): { sourceText: string; lines: PrintedLine[] } {
  let text = `${form.title}\n\n`;
  const lines = form.lines(n).map((line) => {
    const start = text.length + line.label.length + 2;
    text += `${line.label}: ${line.text}\n`;
    return { ...line, span: { start, end: start + line.text.length } };
  });
  return { sourceText: `${text}\n${FICTION}`, lines };
}

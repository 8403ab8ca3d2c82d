import { deskKey } from '@/lib/core/desk-key';
import type { Context } from '@/lib/core/operation';
import { attachFile } from '@/lib/documents/document-file';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import type { FieldVerdict } from '@/lib/reviews/schema';
import { drawer } from '@/lib/stats/draw';
import { misread, type Reading, readWell } from './misread';
import { toPdf } from './paper';
import type { Printed } from './printed';

export const EXTRACTOR = 'v3';

export interface Letter extends Printed {
  /** The fields that the extractor had trouble with. Without this, chance decides. */
  trouble?: Record<string, Partial<Reading>>;
  isSample?: boolean;
  case?: string;
  flags?: string[];
  dueAt?: Date;
}

interface Seen {
  id: string;
  fields: { value: string | null }[];
}

/** Sends what the demo prints, and remembers it, so that its reviewers can tell right from wrong. */
export class PostRoom {
  readonly #sent = new Map<string, Letter>();
  #serial = 1000;

  async send(ctx: Context, letters: Letter[]): Promise<void> {
    const draw = drawer(await deskKey(ctx, 'sampling'));
    const batch = letters.map((letter) => ({ id: this.#nameFor(letter, draw), letter }));
    await receiveAll(
      ctx,
      batch.map(({ id, letter }) => extract(id, letter)),
    );

    for (const { id, letter } of batch) {
      this.#sent.set(id, letter);
      const { papers } = letter;
      if (papers.length > 0) await attachFile(ctx, { id, bytes: await toPdf(...papers) });
    }
  }

  /** What a careful reviewer says of every field. */
  verdictsOn({ document }: { document: Seen }): FieldVerdict[] {
    const truths = this.#sent.get(document.id)?.fields ?? [];
    return truths.map(({ name, truth }, index) =>
      document.fields[index]?.value === truth
        ? { name, verdict: 'correct' }
        : { name, verdict: 'corrected', value: truth },
    );
  }

  /** The draw goes by the id and by this desk's secret, so the story picks an id that suits it. */
  #nameFor(letter: Letter, draw: ReturnType<typeof drawer>): string {
    const id = `${letter.documentType}-${++this.#serial}`;
    const { u } = draw(id, EXTRACTOR);
    return (letter.isSample ? u < 0.05 : u > 0.95) ? id : this.#nameFor(letter, draw);
  }
}

export async function sendValidationSet(ctx: Context, letters: Letter[]): Promise<void> {
  await receiveAll(
    ctx,
    letters.map((letter, n) => extract(`labelled-${n + 1}`, letter, { withTruth: true })),
  );
}

function extract(id: string, letter: Letter, { withTruth = false } = {}): object {
  const { papers, fields, trouble, isSample, dueAt, ...document } = letter;
  return {
    ...document,
    id,
    extractor: EXTRACTOR,
    dueAt: dueAt?.toISOString(),
    fields: fields.map((field) => {
      const reading = trouble
        ? { ...readWell(letter, field), ...trouble[field.name] }
        : misread(letter, field);
      if (withTruth) return { name: field.name, truth: field.truth, ...reading };
      const { name, box, span } = field;
      return reading.value === null ? { name, value: null } : { name, box, span, ...reading };
    }),
  };
}

export async function receiveAll(ctx: Context, documents: object[]): Promise<void> {
  const { errors } = await receiveDocuments(ctx, { documents });
  if (errors[0]) throw new Error(`A document of the demo was refused: ${errors[0].detail}`);
}

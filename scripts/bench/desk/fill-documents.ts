import { ok } from '@/e2e/fixtures/migration';
import { limits } from '@/lib/core/limits';
import type { Cast } from './cast';

const names = ['number', 'date', 'seller', 'buyer', 'iban', 'net', 'vat', 'total'];
const REVIEWED = 200;

export interface Invoice {
  id: string;
  documentType: string;
  fields: { name: string; value: string; confidence: number; truth?: string }[];
}

/** Fictional. Three in ten fall below their thresholds, and one in a hundred is a validation document. */
export function invoice(n: number, prefix = 'inv'): Invoice {
  const fields = names.map((name, index) => {
    const value = index === 0 ? `${prefix}-no-${n}` : `${name} ${(n * 31 + index) % 9973}`;
    const confidence =
      (index === 7 && n % 10 < 3 ? 500 + (n % 293) : 900 + ((n + index) % 97)) / 1000;
    return {
      name,
      value,
      confidence,
      truth: n % 100 === 99 ? (index === n % 61 ? 'other' : value) : undefined,
    };
  });
  return { id: `${prefix}-${n}`, documentType: `invoice-${(n >> 10) % 3}`, fields };
}

export function batchFrom(first: number, prefix?: string): Invoice[] {
  return Array.from({ length: limits.documentsPerBatch }, (_, index) =>
    invoice(first + index, prefix),
  );
}

export async function declareTypes({ person }: Cast): Promise<void> {
  for (const type of ['invoice-0', 'invoice-1', 'invoice-2']) {
    await ok(person.put(`/document-types/${type}`, {}));
    const changes = names.map((segment) => ({ segment, confidence: 0.85 }));
    await ok(
      person.post(`/document-types/${type}/thresholds`, { changes, reason: 'A benchmark.' }),
    );
  }
}

/** Through the API. All but a few of those that need a review still wait for it, which is the worst case for a queue. */
export async function fillDocuments(cast: Cast, size: number): Promise<void> {
  let next = 0;
  const send = async (): Promise<void> => {
    while (next < size) {
      const documents = batchFrom(next);
      next += documents.length;
      await ok(cast.agent.post('/documents', { documents }));
    }
  };
  await Promise.all([send(), send()]);

  for (let done = 0; done < REVIEWED; done++) {
    const { review } = await ok(
      cast.person.post<{ review: { id: string } }>('/reviews/next', { queue: 'sample' }),
    );
    await ok(
      cast.person.post(`/reviews/${review.id}/submit`, {
        fields: names.map((name) => ({ name, verdict: 'correct' })),
      }),
    );
  }
}

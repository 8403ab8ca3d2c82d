import { z } from 'zod';

const named = z.object({ id: z.string(), extractor: z.string().nullish() });
const documents = z.union([
  z.object({ documents: z.array(named) }).transform((batch) => batch.documents),
  named.transform((one) => [one]),
]);

/** The documents that an event is about. */
export function documentsOf(event: { type: string; data: unknown }): z.output<typeof documents> {
  if (!/^(documents?|review)\./.test(event.type)) return [];
  return documents.safeParse(event.data).data ?? [];
}

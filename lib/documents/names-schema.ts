import { z } from 'zod';
import { text } from '@/lib/core/fields';
import { isStorable } from '@/lib/core/validate';

/** As long as a file's name can be. */
export const originName = text(255).refine(isStorable);

export const MOST_NAMES = 100;

export const namesQuery = z.object({
  names: z.array(z.string().max(1000)).max(MOST_NAMES).describe('File names without extensions.'),
});
export type NamesQuery = z.output<typeof namesQuery>;

const namedDocument = z.object({
  id: z.string(),
  origin: z.string().nullable(),
  fileDigest: z.string().nullable().describe('Of the page that it has.'),
});
export type NamedDocument = z.output<typeof namedDocument>;

export const namedDocuments = z.object({ items: z.array(namedDocument) });

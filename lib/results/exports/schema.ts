import { z } from 'zod';
import { document } from '@/lib/documents/schema';
import { documentFilters, yesOrNo } from '../schema';

export const csvOptions = z.object({
  delimiter: z
    .enum(['comma', 'semicolon'])
    .default('comma')
    .describe('With semicolons, confidences and boxes have a decimal comma.'),
  protectIdentifiers: yesOrNo
    .optional()
    .describe('Puts an apostrophe before digits that a spreadsheet would change, such as 00123.'),
});
export type CsvOptions = z.output<typeof csvOptions>;

export const csvQuery = documentFilters.extend(csvOptions.shape);

export const labelsQuery = documentFilters.extend({
  samplesOnly: yesOrNo.optional().describe('Only the random samples. Not for senders.'),
});
export type LabelsQuery = Partial<z.output<typeof labelsQuery>>;

export const labelsCsvQuery = labelsQuery.extend(csvOptions.shape);

export const exportedDocument = document
  .omit({ file: true, sourceText: true })
  .meta({ id: 'ExportedDocument' });
export type ExportedDocument = z.input<typeof exportedDocument>;

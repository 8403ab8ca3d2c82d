import type { z } from 'zod';
import { timeZone } from '@/lib/core/fields';
import { csvOptions } from '@/lib/results/exports/schema';
import { accuracyQuery } from '../schema';

export const exportQuery = accuracyQuery.extend({
  timeZone: timeZone.default('UTC').describe('The IANA name of the zone that times are given in.'),
  ...csvOptions.shape,
  delimiter: csvOptions.shape.delimiter.describe('With semicolons, rates have a decimal comma.'),
});
export type ExportQuery = z.output<typeof exportQuery>;

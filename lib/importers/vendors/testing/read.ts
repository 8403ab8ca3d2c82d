import { expect } from 'vitest';
import type { Json } from '@/lib/core/json';
import { checkDocument } from '@/lib/documents/check-document';
import type { DraftField, Found } from '../../reading';
import { recogniseVendor } from '..';

interface Outcome {
  found: Found[];
  /** Those of the first document. */
  fields: DraftField[];
  refusals: string[];
  warnings: string[];
}

/** Reads the responses together, and checks that the desk would take each document. */
export function read(...responses: [Json, ...Json[]]): Outcome {
  const vendor = recogniseVendor(responses[0]);
  if (!vendor) throw new Error('No vendor claimed this.');

  const readings = [...vendor.read(responses)];
  const found = readings.filter((reading) => 'document' in reading);
  for (const { document, likelyType } of found) {
    const checked = checkDocument({ ...document, id: 'derived', documentType: likelyType });
    expect(checked).not.toHaveProperty('detail');
  }
  return {
    found,
    fields: found[0]?.document.fields ?? [],
    refusals: readings.flatMap((reading) => ('detail' in reading ? reading.detail : [])),
    warnings: readings.flatMap((reading) => ('warning' in reading ? reading.warning : [])),
  };
}

export function valuesOf(fields: DraftField[]): Record<string, string | null> {
  return Object.fromEntries(fields.map(({ name, value }) => [name, value]));
}

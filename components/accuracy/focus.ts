import type { Basis } from '@/lib/accuracy/schema';

/** The figures that a plot or a list is about, named as the API names them. */
export interface Focus {
  basis: Basis;
  extractor?: string;
  documentType?: string;
  segment?: string;
}

export type Choice = Pick<Focus, 'documentType' | 'segment'>;

export function nameChoice({ documentType, segment }: Choice): string {
  if (!documentType) return segment ?? 'All types';
  return segment ? `${documentType} / ${segment}` : documentType;
}

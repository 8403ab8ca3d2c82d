import type { Source } from '@/lib/sources/schema';

export const kindWords: Record<Source['kind'], string> = {
  gate: 'Before an action',
  pointer: 'When it is needed',
  identity: 'To establish identity',
};

export const whenMissingWords: Record<Source['whenMissing'], string> = {
  fail_closed: 'Block until the source answers',
  surface_to_owner: 'Block and ask the owner',
  fail_open: 'Go ahead with a warning',
};

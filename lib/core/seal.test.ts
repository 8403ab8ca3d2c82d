import { expect, it } from 'vitest';
import { seal, unseal } from './seal';

it('opens only under the same secret and purpose', () => {
  const sealed = seal('secret', 'signing', 'the key');

  expect(unseal('secret', 'signing', sealed)).toBe('the key');
  expect(unseal('another', 'signing', sealed)).toBeNull();
  expect(unseal('secret', 'sampling', sealed)).toBeNull();
});

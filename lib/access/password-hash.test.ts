import { expect, it } from 'vitest';
import { hashPassword, verifyPassword } from './password-hash';

it('accepts the password however its accents were composed, and nothing else', async () => {
  const hash = await hashPassword('caf\u00e9 au lait');

  expect(hash).toMatch(/^scrypt\$32768\$8\$3\$/);
  expect(await verifyPassword('cafe\u0301 au lait', hash)).toBe(true);
  expect(await verifyPassword('cafe au lait', hash)).toBe(false);
  expect(await verifyPassword('', null)).toBe(false);
  expect(await hashPassword('caf\u00e9 au lait')).not.toBe(hash);
});

import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 32 MiB a hash: one of the scrypt settings in OWASP's Password Storage Cheat Sheet. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };

/** The cost is stored with the hash, so that it can be raised without a migration. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64');
  const hash = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, hash.toString('base64')].join('$');
}

/** Takes as long without a stored hash, so that timing does not reveal who has an account. */
export async function verifyPassword(password: string, stored: string | null): Promise<boolean> {
  const [, N, r, p, salt, hash] = stored?.split('$') ?? [];
  if (!salt || !hash) {
    await hashPassword(password);
    return false;
  }
  const given = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(given, Buffer.from(hash, 'base64'));
}

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, options, (error, hash) =>
      error ? reject(error) : resolve(hash),
    );
  });
}

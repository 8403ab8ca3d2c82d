// `npm test`: installs what the test runner needs, and hands over to it.
// @ts-check
import { ensureInstalled } from './install.js';

try {
  await ensureInstalled();
} catch (error) {
  console.error(`error: ${/** @type {Error} */ (error).message}`);
  console.log('0 passed, 1 failed');
  process.exit(1);
}
const { register } = await import('tsx/esm/api');
register();
await import('../test.js');

// `npm run build`
// @ts-check
import { ensureBuilt } from './build.js';
import { exitPlainly } from './run.js';

await ensureBuilt().catch(exitPlainly);
console.error('The build in dist/ is up to date.');

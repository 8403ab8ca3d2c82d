import { exitPlainly } from './bootstrap/run.js';
import { generateClient } from './generate-client';

await generateClient().catch(exitPlainly);

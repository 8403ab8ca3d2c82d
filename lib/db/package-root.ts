import { fileURLToPath } from 'node:url';

/** This file is two folders down both as source (`lib/db`) and when bundled (`dist/cli`). */
export const packageRoot = fileURLToPath(new URL('../..', import.meta.url));

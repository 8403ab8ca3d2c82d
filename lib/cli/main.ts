import { createProgram } from './program';
import { runToExit } from './run-to-exit';

await runToExit(() => createProgram().parseAsync());

import { createProgram } from './program';
import { runToExit } from './run-to-exit';

// Prisma sets off one of `pg`'s deprecation warnings, about which an operator can do nothing.
process.noDeprecation = true;

await runToExit(() => createProgram().parseAsync());

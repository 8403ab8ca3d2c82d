import { optimiseWasmLater } from '@/lib/db/optimise-later';
import { createProgram } from './program';
import { runToExit } from './run-to-exit';

optimiseWasmLater();
await runToExit(() => createProgram().parseAsync());

import { setFlagsFromString } from 'node:v8';

/**
 * PGlite and Prisma's query compiler are WebAssembly. By default V8 optimises hundreds of their
 * functions that only run at start-up, which costs more than the start itself. With about fifty
 * times the budget, only what stays busy is optimised. Call it before either is loaded.
 */
export function optimiseWasmLater(): void {
  setFlagsFromString('--wasm-tiering-budget=100000000');
}

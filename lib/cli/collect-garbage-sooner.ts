import { setFlagsFromString } from 'node:v8';

/**
 * Where a machine has much memory, V8 lets its heap grow to four times what is in use before it
 * collects. An import makes garbage steadily, so that alone would decide how much memory it takes.
 */
export function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=30');
}

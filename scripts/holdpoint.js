#!/usr/bin/env node
// @ts-check
import { existsSync } from 'node:fs';

const main = new URL('../dist/cli/main.js', import.meta.url);
const checkout = new URL('./bootstrap/checkout.js', import.meta.url);

// An installed package comes built, and without the bootstrap.
if (existsSync(checkout)) {
  const { prepareCheckout } = await import(checkout.href);
  await prepareCheckout(process.argv[2]);
}
await import(main.href);

// Fills the demo without serving it. A checkout runs this while it builds the server.
import { optimiseWasmLater } from '@/lib/db/optimise-later';
import { fillDemo } from './commands/demo';
import { runToExit } from './run-to-exit';
import { demoSettings } from './settings';
import { openDesk } from './with-desk';

optimiseWasmLater();
await runToExit(async () => {
  const { desk, close } = await openDesk(demoSettings(process.env), 'server');
  await fillDemo(desk).finally(close);
});

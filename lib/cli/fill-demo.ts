// Fills the demo without serving it. A checkout runs this while it builds the server.
import { optimiseWasmLater } from '@/lib/db/optimise-later';
import { fillDemo } from './commands/demo';
import { runToExit } from './run-to-exit';
import { demoSettings } from './settings';
import { openDesk } from './with-desk';

async function fill(): Promise<void> {
  const { desk, close } = await openDesk(demoSettings(process.env), 'server');
  await fillDemo(desk).finally(close);
}

optimiseWasmLater();
// The `demo` command follows, and reports whatever stands in the way.
await runToExit(() => fill().catch(() => {}));

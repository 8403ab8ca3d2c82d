import { Command } from 'commander';
import type { Desk } from '@/lib/core/operation';
import { loadBuiltApp, type LoadApp } from '../built-app';
import { portOption } from '../options';
import { serve } from '../serve';
import { demoSettings, loopback } from '../settings';

export function demoCommand(loadApp: LoadApp = loadBuiltApp): Command {
  return new Command('demo')
    .description('serve a separate workspace of fictional data, to this machine only')
    .addOption(portOption())
    .action(({ port }: { port: number }) =>
      serve({
        settings: demoSettings(process.env),
        endpoint: { host: loopback, port },
        loadApp,
        welcome,
      }),
    );
}

export async function fillDemo(desk: Desk): Promise<void> {
  // Loaded only now, so that no other command waits for it.
  const { seedDemo } = await import('@/prisma/demo');
  await seedDemo(desk, () => console.error('Filling the demo, which only its first start does…'));
}

async function welcome(desk: Desk): Promise<string> {
  await fillDemo(desk);
  return '\n\nThis is the demo. Its people and data are fictional, and it needs no password.';
}

import { Command } from 'commander';
import { version } from '@/package.json';
import { backupCommand } from './commands/backup';
import { demoCommand } from './commands/demo';
import { importCommand } from './commands/import';
import { keyCommand } from './commands/key';
import { restoreCommand } from './commands/restore';
import { startCommand } from './commands/start';
import { userCommand } from './commands/user';
import { verifyCommand } from './commands/verify';

const variables = `
Environment:
  HOLDPOINT_DATA    folder of the embedded database (default: ./.holdpoint)
  DATABASE_URL      use this PostgreSQL server instead
  HOLDPOINT_SECRET  protects sign-ins and stored keys; required with DATABASE_URL
  HOLDPOINT_URL     the address at which people reach the server
  HOLDPOINT_KEY     makes import go through that server, with this key
  HOLDPOINT_PRIVATE_NETWORKS
                    private networks that sources may be fetched from, such as 10.0.0.0/8

Single sign-on, logs and rate limits have their own variables: see docs/operations.md.`;

export function createProgram(): Command {
  return new Command('holdpoint')
    .description('The self-hosted desk where people take over from AI agents.')
    .version(version)
    .addCommand(startCommand())
    .addCommand(demoCommand())
    .addCommand(userCommand())
    .addCommand(keyCommand())
    .addCommand(importCommand())
    .addCommand(backupCommand())
    .addCommand(restoreCommand())
    .addCommand(verifyCommand())
    .addHelpText('after', variables);
}

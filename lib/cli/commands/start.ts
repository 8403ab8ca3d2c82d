import { Command, InvalidArgumentError } from 'commander';
import { issueSetupLink } from '@/lib/access/issue-link';
import { hasAdmin, takesPasswords } from '@/lib/access/person';
import type { Desk } from '@/lib/core/operation';
import { loadBuiltApp, type LoadApp } from '../built-app';
import { portOption } from '../options';
import { serve } from '../serve';
import { loopback, readSettings } from '../settings';
import type { Endpoint } from '../web-server';
import { systemContext } from '../with-desk';

export function startCommand(loadApp: LoadApp = loadBuiltApp): Command {
  return new Command('start')
    .description('serve the desk, creating or updating its database first')
    .addOption(portOption())
    .option('--host <host>', 'the address to listen on; 0.0.0.0 is every one', parseHost, loopback)
    .action((endpoint: Endpoint) =>
      serve({ settings: readSettings(process.env), endpoint, loadApp, welcome }),
    );
}

/** To Node an empty host means every address, which an unset shell variable should not choose. */
function parseHost(value: string): string {
  if (value) return value;
  throw new InvalidArgumentError(`Give an address, such as ${loopback}.`);
}

async function welcome(desk: Desk): Promise<string> {
  if (!takesPasswords(desk) && !desk.singleSignOn?.roles.length && !(await hasAdmin(desk))) {
    return '\n\nName the first admin with: holdpoint user add EMAIL --role admin';
  }
  const link = await issueSetupLink(systemContext(desk));
  return link ? `\n\nCreate the first admin with this link, which works once:\n${link}` : '';
}

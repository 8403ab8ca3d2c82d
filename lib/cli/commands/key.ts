import { Command, Option } from 'commander';
import { createKey } from '@/lib/access/keys';
import { newKey } from '@/lib/access/schema';
import { keyRoles } from '@/lib/core/actor';
import { orInvalid, validate } from '@/lib/core/validate';
import { repeatable } from '../options';
import { withDesk } from '../with-desk';

interface AddOptions {
  role: string;
  domain?: string[];
  source?: string[];
  action?: string[];
}

export function keyCommand(): Command {
  const key = new Command('key').description('manage the API keys that programs use');
  key
    .command('add')
    .description('make a key and print it; it is never shown again')
    .argument('<name>', 'what uses it, as the activity log will call it')
    .addOption(
      new Option('--role <role>', 'what it may do').choices(keyRoles).makeOptionMandatory(),
    )
    .option('--domain <domain>', 'where a steward may send packets; may repeat', repeatable)
    .option('--source <source>', 'what a connector may write; may repeat', repeatable)
    .option('--action <action>', 'what an executor may carry out; may repeat', repeatable)
    .action(add);
  return key;
}

async function add(name: string, options: AddOptions): Promise<void> {
  const { role, domain: domains, source: sources, action: actions } = options;
  const input = orInvalid(validate(newKey, { name, role, domains, sources, actions }));
  const { token } = await withDesk((ctx) => createKey(ctx, input));
  console.log(token);
}

import { text } from 'node:stream/consumers';
import { Command } from 'commander';
import { addPerson } from '@/lib/access/add-person';
import { issueLink } from '@/lib/access/issue-link';
import { findPersonByEmail } from '@/lib/access/person';
import { newPerson, password as newPassword } from '@/lib/access/schema';
import { personRoles } from '@/lib/core/actor';
import { orInvalid, validate } from '@/lib/core/validate';
import { repeatable } from '../options';
import { withDesk } from '../with-desk';

interface AddOptions {
  role: string[];
  name?: string;
  passwordStdin?: boolean;
}

const addition = newPerson.extend({ password: newPassword.optional() });

export function userCommand(): Command {
  const user = new Command('user').description('manage the people who can sign in');
  user
    .command('add')
    .description('add a person, and print their invitation link unless a password is given')
    .argument('<email>', 'the address they sign in with')
    .requiredOption('--role <roles>', `comma-separated: ${personRoles.join(', ')}`, repeatable)
    .option('--name <name>', 'the name shown to others')
    .option('--password-stdin', 'read their password from standard input')
    .action(add);
  user
    .command('link')
    .description('print a one-time link with which a person sets a new password')
    .argument('<email>', 'the address they sign in with')
    .action(link);
  return user;
}

async function add(email: string, { role, name, passwordStdin }: AddOptions): Promise<void> {
  const roles = role.flatMap((list) => list.split(',')).map((one) => one.trim());
  // `echo` ends what it prints with a line break, which is no part of the password.
  const password = passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : undefined;
  const input = orInvalid(validate(addition, { email, name, roles, password }));
  const { link } = await withDesk((ctx) => addPerson(ctx, input));
  console.error(
    link ? `Added ${email}. Send them this link, which works once:` : `Added ${email}.`,
  );
  if (link) console.log(link.url);
}

async function link(email: string): Promise<void> {
  const { url } = await withDesk(async (ctx) =>
    issueLink(ctx, await findPersonByEmail(ctx, email)),
  );
  console.log(url);
}

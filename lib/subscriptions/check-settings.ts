import type { FieldError } from '@/lib/core/error';
import { whyNotReachHost } from '@/lib/network/address-rule';
import { typesMatching } from './event-types';
import type { Channel, Settings } from './schema';

interface Form {
  protocols: string[];
  example: string;
  takes: (keyof Settings)[];
}

const web = ['https:', 'http:'];
const forms: Record<Channel, Form> = {
  webhook: {
    protocols: web,
    example: 'https://agent.example.com/holdpoint',
    takes: ['eventTypes'],
  },
  slack: {
    protocols: web,
    example: 'https://hooks.slack.com/services/…',
    takes: ['person', 'topics'],
  },
  email: {
    protocols: ['smtp:', 'smtps:'],
    example: 'smtp://mail.example.com:587',
    takes: ['from', 'user', 'password'],
  },
};

/** What is wrong with the members that were given. It connects to nothing. */
export function* faultsOfGiven(
  channel: Channel,
  given: Partial<Settings>,
  privateNetworks: string[],
): Generator<FieldError> {
  const { takes } = forms[channel];
  for (const name of Object.values(forms).flatMap((form) => form.takes)) {
    if (given[name] != null && !takes.includes(name)) {
      yield { pointer: `/${name}`, detail: `A subscription by ${channel} has no ${name}.` };
    }
  }

  const detail = given.url && whyNotAnAddress(forms[channel], given.url, privateNetworks);
  if (detail) yield { pointer: '/url', detail };

  for (const [index, type] of (given.eventTypes ?? []).entries()) {
    if (typesMatching([type]).length === 0) {
      yield {
        pointer: `/eventTypes/${index}`,
        detail: `There is no event "${type}". GET /event-types lists them.`,
      };
    }
  }
}

/** What the settings lack, once a change has been applied to them. */
export function* faultsOfWhole(channel: Channel, settings: Settings): Generator<FieldError> {
  if (channel === 'webhook' && !settings.eventTypes?.length) {
    yield { pointer: '/eventTypes', detail: 'Choose at least one type of event.' };
  }
  if (channel === 'email' && !settings.from) {
    yield { pointer: '/from', detail: 'Give the address that email is sent from.' };
  }
  if (settings.user && !settings.password) {
    yield {
      pointer: '/password',
      detail: 'A user needs a password. Give it again when the server or the user changes.',
    };
  }
  if (settings.password && !settings.user)
    yield { pointer: '/user', detail: 'A password needs a user.' };
}

function whyNotAnAddress(
  { protocols, example }: Form,
  address: string,
  privateNetworks: string[],
): string | null {
  const url = URL.parse(address);
  // Only under http: does the parser read a host such as 0x7f.1 as the number that it is.
  const host = url?.hostname ? URL.parse(`http://${url.hostname}`) : null;
  if (!url || !host || !protocols.includes(url.protocol))
    return `Give an address such as ${example}`;
  if (url.username || url.password) return 'Leave the user and password out of the address.';

  const refusal = whyNotReachHost(host, privateNetworks);
  return refusal && `${refusal}.`;
}

import { expect, test } from 'vitest';
import { loopbackNetworks } from '../network/address-rule';
import { faultsOfGiven } from './check-settings';

// A pure function: nothing here is connected to.
test.each([
  ['webhook', 'https://agent.example.com/hook?token=1', [], null],
  ['webhook', 'http://169.254.169.254/', ['169.254.0.0/16', '0.0.0.0/0'], 'never calls'],
  ['slack', 'http://[fe80::1]/', [], 'never calls'],
  ['webhook', 'http://[::ffff:169.254.169.254]/', [], 'never calls'],
  ['webhook', 'http://2852039166/', [], 'never calls'],
  ['email', 'smtp://0xa9.0xfe.1.1:25', [], 'never calls'],
  ['webhook', 'http://10.0.0.7/', [], 'HOLDPOINT_PRIVATE_NETWORKS'],
  ['email', 'smtps://192.168.1.7', loopbackNetworks, 'HOLDPOINT_PRIVATE_NETWORKS'],
  ['webhook', 'http://10.0.0.7/', ['10.0.0.0/8'], null],
  ['slack', 'http://127.0.0.1:9/', [], 'HOLDPOINT_PRIVATE_NETWORKS'],
  ['email', 'smtp://[::1]:25', loopbackNetworks, null],
  ['webhook', 'file:///etc/hosts', [], 'Give an address such as https'],
  ['webhook', 'agent.example.com/hook', [], 'Give an address such as https'],
  ['email', 'mail.example.com:587', [], 'Give an address such as smtp'],
  ['email', 'smtp://desk:secret@mail.example.com', [], 'Leave the user and password out'],
])('%s to %s, with %j allowed: %s', (channel, url, networks, refusal) => {
  expect([...faultsOfGiven(channel, { url }, networks)]).toEqual(
    refusal ? [{ pointer: '/url', detail: expect.stringContaining(refusal) }] : [],
  );
});

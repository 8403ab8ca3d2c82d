import { expect, test } from 'vitest';
import { loopbackNetworks, whyNotReach, whyNotReachHost } from './address-rule';

const everything = ['0.0.0.0/0', '::/0'];

test.each(['93.184.215.14', '2606:2800:21f:cb07:6820:80da:af6b:8b2c'])(
  '%s is public',
  (address) => {
    expect(whyNotReach(address, [])).toBeNull();
  },
);

test.each(['169.254.1.1', 'fe80::1', '::ffff:169.254.1.1', '0.0.0.0', '::', '224.0.0.1'])(
  '%s cannot be allowed',
  (address) => expect(whyNotReach(address, everything)).toContain('never'),
);

test.each(['10.1.2.3', '172.16.0.1', '192.168.1.1', '100.64.0.1', '127.0.0.1', '::1', 'fd12::1'])(
  '%s takes a setting',
  (address) => {
    expect(whyNotReach(address, [])).toContain('HOLDPOINT_PRIVATE_NETWORKS');
    expect(whyNotReach(address, everything)).toBeNull();
  },
);

test('a listed network allows only its own addresses', () => {
  expect(whyNotReach('10.1.2.3', ['10.1.0.0/16'])).toBeNull();
  expect(whyNotReach('::ffff:10.1.2.3', ['10.1.0.0/16'])).toBeNull();
  expect(whyNotReach('10.2.2.3', ['10.1.0.0/16', ...loopbackNetworks])).not.toBeNull();
});

test.each(['http://10.0.0.1/', 'http://167772161/', 'http://0xa.1/', 'http://[::ffff:a00:1]/'])(
  '%s is judged however it is spelt',
  (url) => expect(whyNotReachHost(new URL(url), [])).toContain('private'),
);

test('a name is left until it is resolved', () => {
  expect(whyNotReachHost(new URL('https://ledger.example/'), [])).toBeNull();
});

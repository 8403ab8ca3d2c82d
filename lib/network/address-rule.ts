import ipaddr from 'ipaddr.js';

/** Link-local addresses include the ones at which clouds hand out a machine's credentials. */
const neverReached = ['linkLocal', 'unspecified', 'multicast', 'broadcast'];

export const loopbackNetworks = ['127.0.0.0/8', '::1/128'];

export function isNetwork(text: string): boolean {
  return ipaddr.isValidCIDR(text);
}

export function isAddress(text: string): boolean {
  return ipaddr.isValid(text);
}

export function isLoopback(address: string): boolean {
  return ipaddr.process(address).range() === 'loopback';
}

/** Why the server will not connect to an IP address, or null. */
export function whyNotReach(address: string, privateNetworks: string[]): string | null {
  const ip = ipaddr.process(address);
  const range = ip.range();
  if (range === 'unicast') return null;
  if (neverReached.includes(range)) return `${address} is an address that the server never calls`;

  const isListed = privateNetworks
    .map((network) => ipaddr.parseCIDR(network))
    .some((network) => network[0].kind() === ip.kind() && ip.match(network));
  return isListed ? null : `${address} is private, and not in HOLDPOINT_PRIVATE_NETWORKS`;
}

/** The same for a URL that names its host by number. A name is judged once it is resolved. */
export function whyNotReachHost(url: URL, privateNetworks: string[]): string | null {
  const host = hostOf(url);
  return isAddress(host) ? whyNotReach(host, privateNetworks) : null;
}

/** As a socket takes it: an IPv6 address loses its brackets. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[(.*)\]$/, '$1');
}

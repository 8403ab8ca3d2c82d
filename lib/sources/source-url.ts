import { whyNotReachHost } from '@/lib/network/address-rule';

/** Keys are never "." or "..", and are escaped, so they cannot lead to another path or host. */
export function fillUrl(template: string, caseKey: string, scope: string): URL {
  return new URL(fill(template, caseKey, scope));
}

export function originOf(template: string): string {
  return fillUrl(template, 'a', 'a').origin;
}

/** Why a source cannot be fetched at this address, or null. */
export function whyNotASourceUrl(template: string, privateNetworks: string[]): string | null {
  const [one, other] = [fill(template, 'a', 'a'), fill(template, 'b', 'b')];
  if (!/^https?:\/\//i.test(template) || !URL.canParse(one) || !URL.canParse(other)) {
    return 'Give an address such as https://ledger.example.com/records/{case}/{scope}.';
  }
  if (/[{}]/.test(one)) return 'Only {case} and {scope} can be filled in.';

  const url = new URL(one);
  if (url.origin !== new URL(other).origin) return 'A case or scope cannot choose the host.';
  if (url.username || url.password) {
    return 'Anyone who reads sources sees the address. Put the password in "credential".';
  }
  const refusal = whyNotReachHost(url, privateNetworks);
  return refusal && `${refusal}.`;
}

function fill(template: string, caseKey: string, scope: string): string {
  return template.replaceAll(/\{(case|scope)\}/g, (_, name) =>
    encodeURIComponent(name === 'case' ? caseKey : scope),
  );
}

import { expect, test } from 'vitest';
import { fillUrl, whyNotASourceUrl } from './source-url';

test('a case and a scope stay text in the address', () => {
  const url = fillUrl('https://ledger.example/r/{case}?part={scope}', '../{scope}?a#', '$& x=1&y');
  expect(url.href).toBe('https://ledger.example/r/..%2F%7Bscope%7D%3Fa%23?part=%24%26%20x%3D1%26y');
});

test.each([
  ['ledger.example/{case}', 'Give an address'],
  ['file:///records/{case}', 'Give an address'],
  ['https://ledger.example/{cohort}', 'Only {case} and {scope}'],
  ['https://{case}.ledger.example/', 'cannot choose the host'],
  ['https://ledger.example{case}', 'cannot choose the host'],
  ['https://reader:secret@ledger.example/{case}', '"credential"'],
  ['http://10.0.0.7/{case}', 'HOLDPOINT_PRIVATE_NETWORKS'],
])('%s is refused', (template, words) => {
  expect(whyNotASourceUrl(template, [])).toContain(words);
});

test('a listed private address is accepted', () => {
  expect(whyNotASourceUrl('http://10.0.0.7:8080/{case}/{scope}', ['10.0.0.0/8'])).toBeNull();
});

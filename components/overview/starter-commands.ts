export interface Starter {
  /** The desk's address. */
  url: string;
  /** An agent key, or a shell variable that holds one. */
  key: string;
}

export function escalationCommand({ url, key }: Starter): string {
  return `curl "${url}/api/v1/escalations" \\
  -H "Authorization: Bearer ${key}" \\
  -H "Content-Type: application/json" \\
  -d '{"case": "sample-order-4471", "trigger": "policy_exception",
  "summary": "A fictional sample: the refund is over my limit.",
  "proposal": {"action": "refund",
    "params": {"amount": "740.00", "currency": "USD"}}}'`;
}

const sampleDocument = {
  id: 'sample-invoice-1',
  documentType: 'sample-invoice',
  fields: [
    { name: 'seller', value: 'Fictional Supplies', confidence: 0.97 },
    { name: 'total', value: '31.06', confidence: 0.62 },
  ],
};

/** With `--no`, npx never fetches a package of this name and hands it the key. */
export function importCommand({ url, key }: Starter): string {
  return `echo '${JSON.stringify(sampleDocument)}' > holdpoint-sample.jsonl
HOLDPOINT_URL="${url}" \\
HOLDPOINT_KEY="${key}" \\
npx --no holdpoint import holdpoint-sample.jsonl`;
}
